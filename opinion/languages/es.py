from opinion.languages.base import Language, word_list, word_set

SPANISH = Language(
    code="es",
    name="Spanish",
    aliases=word_set("es spa spanish español castellano 西班牙语 spaniolă"),
    headers={
        "text": word_set("""texto contenido comentario comentarios respuesta opinión frase mensaje discurso
            respuestas opiniones reseña declaración observaciones cuerpo"""),
        "id": word_set("número núm nº código identificador"),
        "language": word_set("idioma lengua"),
        "date": word_set("fecha año"),
        "source": word_set("fuente medio autor orador"),
    },
    endings=word_list("ción ciones dad dades miento"),
    answers=word_set("acuerdo bien bueno buena mal malo mala demasiado gracias nunca siempre ninguno ninguna quizás"),
    months=word_list("""enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"""),
    stemmer="spanish",
    titles=word_set("sr sra sres sras srta dr dra d dña prof lic ing gral excmo excma ilmo av avda sta sto ee ej vs"),
    before_numbers=word_set(
        "etc ud uds art arts núm no pág págs p cap vol apdo aprox tel ene feb abr jun jul ago sept oct nov dic"
    ),
    function_words=word_set(
        """a además ahora al algo algunos ante antes aquí así aunque cada como cómo con contra cual cuando de del desde
        donde durante e el él ella ellas ellos en entre era es esa ese eso esos esta está están estamos estar estas
        este esto estos fue ha haber había han hace hacer hasta hay he hemos la las le les lo los más me mi mientras
        mismo mucho muy nada ni no nos nosotros nuestra nuestras nuestro nuestros o os otra otras otro otros para pero
        por porque pues puede que qué quien se sea según ser si sí sido sin sino sobre solo son su sus también tan
        tanto te tiene tienen toda todas todo todos un una uno unos usted ustedes va y ya yo"""
    ),
    dangling_words=word_set("el la los las de del en con por para y que"),
)
