from opinion.languages.base import Language, word_list, word_set

ROMANIAN = Language(
    code="ro",
    name="Romanian",
    aliases=word_set("ro ron rum romanian română 罗马尼亚语 rumano"),
    headers={
        "text": word_set("""text conținut comentariu comentarii răspuns opinie propoziție mesaj discurs
            textul răspunsuri părere recenzie declarație observații"""),
        "id": word_set("nr număr cod nrcrt identificator"),
        "language": word_set("limbă limba"),
        "date": word_set("dată data an anul"),
        "source": word_set("sursă sursa autor vorbitor publicație"),
    },
    endings=word_list("cul iul mul nul rul sul tul ului ilor elor ele ii ează eaza ește este esc itor ție tie ă"),
    answers=word_set("acord bine bun bună rău prost proastă prea nimic deloc mulțumesc niciodată sigur împotrivă"),
    months=word_list(
        """ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie"""
    ),
    stemmer="romanian",
    titles=word_set(
        "dl dna dra dlui dnei d-l d-na dr prof conf ing av ec gen col sf str bd jud mun dvs ex cf resp lit"
    ),
    before_numbers=word_set(
        "etc mil mld ș.a art alin nr pct cap pag p vol cca aprox tel ian feb mar apr iun iul aug sept oct nov dec"
    ),
    function_words=word_set(
        """a acea această aceasta aceea acei acel acest acesta aceste acestea acestei acestor acestui acești acolo
        acum ai aici al ale alt altă alte am ar are așa aș asta astfel asupra atât ați atunci au avea avem aveți ca că
        când care cât către ce cea cei cel cele celor chiar ci cu cum da dacă dar de deci decât deja deoarece despre
        din dintre doar după e ea ei el ele era este eu fără fi fie fiind foarte fost i iar îi îl în încă însă într
        între își l la le lor lui mă mai mea meu mult multe ne nici noastră noastre noi nostru nu o ori până pe pentru
        poate prin s să sa sale sau său se și sub sunt suntem tot toate toți un una unde unei unor unui va vă vom
        vor"""
    ),
    dangling_words=word_set("de la în din pe cu și şi sau pentru al ale lui că"),
)
