from opinion.languages.base import Language, word_list, word_set

ENGLISH = Language(
    code="en",
    name="English",
    aliases=word_set("en eng english 英文 英语 engleză inglés"),
    headers={
        "text": word_set("""text body content comment comments response answer sentence statement speech message
            texts responses answers feedback review opinion tweet transcript fulltext remarks"""),
        "id": word_set("id document doc key no number docid documentid"),
        "language": word_set("language lang locale languagecode langcode"),
        "date": word_set("date published created timestamp time year datetime"),
        "source": word_set("source outlet publisher speaker author respondent publication newspaper"),
    },
    endings=word_list("ing ly ness ould ght"),
    answers=word_set("yes agree disagree good bad great poor none nothing thanks maybe never always support oppose"),
    months=word_list("""january february march april may june july august september october november december"""),
    stemmer="english",
    titles=word_set(
        "mr mrs ms dr prof sen rep gov gen lt col sgt capt adm amb hon rev pres sec st mt messrs vs v e.g i.e cf"
    ),
    before_numbers=word_set(
        "etc jr sr inc corp co ltd dept govt min max "
        "no nos art para p pp vol fig ch approx est res h.r s jan feb mar apr jun jul aug sep sept oct nov dec"
    ),
    function_words=word_set(
        """a about above after again against all also although am among an and another any are as at be because been
        before being between both but by can could did do does doing down during each even every few for from further
        had has have having he her here hers him his how however i if in into is it its itself just let like many may
        me meanwhile might more moreover most much must my no nor not now of off on once one only or other our ours
        out over own same shall she should since so some still such than that the their theirs them then there
        therefore these they this those though through to today too under until up upon us very was we well were what
        when where whether which while who whom whose why will with within without would yet you your s t d ll m re
        ve don"""
    ),
    dangling_words=word_set("a an the of to in on for with by from at and or that"),
)
