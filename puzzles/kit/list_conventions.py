"""How teachers of each language write a word list. Words here are lower case, with no accents."""

from dataclasses import dataclass, fields
from functools import cache

Words = frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Conventions:
    # Dropped from before a word: les feuilles.
    articles: Words
    # Dropped too, but only on a site in this language, as they mean other things elsewhere.
    particles: Words
    # Dropped from a verb's conjugation: nous allons.
    subjects: Words
    # Phrases that keep their article or particle.
    set_phrases: Words
    # Endings that are written with no hyphen before them: amigo/a, grand (e).
    endings: Words
    # Notes on a word, which are no part of it: (n.m.)
    grammar: Words
    # The small words that hold a sentence or a phrase together.
    links: Words
    # What stands before the last item of a list.
    conjunctions: Words
    # What ends a lead-in that has no colon: the words are cat, dog, hen.
    copulas: Words
    # The first word of a place's name, which is likelier an entry than a title.
    place_words: Words
    # The first word of an instruction.
    commands: Words
    # Words in a sign-off, and those that a day with nothing to learn has instead.
    farewells: Words
    days_off: Words
    # Words in the title of a list, and in the heading of a part of one.
    titles: Words
    groups: Words
    # Under a heading with one of these, `mouse - mice` is two entries.
    pairings: Words
    # The headings of a table's columns.
    word_columns: Words
    clue_columns: Words
    # The language's name, which heads the words on a site that is played in it.
    own_names: Words
    # What a worksheet asks to be filled in, and what stands before a teacher's name.
    blanks: Words
    honorifics: Words
    calendar: Words
    # Days only where they label a line, since some are words too.
    short_days: Words
    # Spelt rightly, though word lists for games leave them out.
    proper_nouns: Words


def _conventions(**lists: str) -> Conventions:
    """Each list is words with spaces between. A phrase has _ for its spaces."""
    words = {
        field.name: frozenset(word.replace("_", " ") for word in lists.get(field.name, "").split())
        for field in fields(Conventions)
    }
    return Conventions(**words)


CONVENTIONS = {
    "en": _conventions(
        particles="a an the to my",
        set_phrases="a_lot a_little a_few a_bit a_while the_end",
        endings="s es ed ing er est ly ies ied ier iest ily ves ful less ness ment",
        grammar="""n v vb adj adv prep conj pron pl sing noun verb adjective adverb preposition
            pronoun conjunction plural singular irregular irreg phr bonus challenge""",
        links="""a an the to of in on at for with and or is are was were be will by from that this
            these your you our my we it each every i he she they his her has have not""",
        conjunctions="and",
        copulas="are",
        place_words="new north south east west united great saint",
        commands="""learn practise practice write read use study remember look copy please circle
            underline put complete choose find spell say dear good don't bring sort match here
            test quiz due return have thank thanks well keep happy""",
        farewells="thanks regards wishes sincerely luck",
        days_off="no none test quiz review revision revise practice practise holiday off",
        titles="""spelling spellings list week unit lesson term grade year topic theme title
            vocabulary vocab homework test quiz chapter module phonics focus rule pattern sound
            sounds class dictation note reminder instructions directions ks stage yr wk phoneme""",
        groups="""words word nouns verbs adjectives adverbs prepositions pronouns connectives
            conjunctions homophones prefixes suffixes contractions plurals synonyms antonyms
            opposites sentences challenge challenges bonus extra extension review revision tricky
            group set level part section core""",
        pairings="plural plurals past opposites antonyms synonyms homophones comparatives capitals",
        word_columns="word words spelling spellings term terms vocabulary vocab",
        clue_columns="""definition definitions meaning meanings clue clues hint sentence sentences
            example examples ex eg translation english spanish french""",
        blanks="name date class score teacher signature signed parent student pupil due mark total",
        honorifics="mr mrs ms miss dr",
        calendar="""monday tuesday wednesday thursday friday saturday sunday january february march
            april may june july august september october november december""",
        short_days="mon tue tues wed weds thu thur thurs fri",
        proper_nouns="""africa african america american antarctica asia asian australia australian
            britain british canada canadian chinese christian christmas diwali earth easter egypt
            egyptian england english europe european france french germany greece greek halloween
            hanukkah india indian ireland irish islam italian italy japanese jupiter london mexican
            mexico mr mrs muslim neptune ramadan rome saturn saxon scotland scottish spain spanish
            tudor uranus victorian""",
    ),
    "es": _conventions(
        articles="el la los las un una unos unas",
        particles="mi mis tu tus su sus nuestro nuestra nuestros nuestras",
        subjects="yo tu vos el ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes",
        set_phrases="un_poco el_salvador",
        endings="a o as os es s esa ora ana ona ina triz ces",
        grammar="""m f mf nm nf s sust v adj adv pl sing masc fem sustantivo verbo adjetivo
            adverbio tr intr prnl masculino femenino""",
        links="""el la los las un una de del al a en con por para y o que es son se su sus tu tus mi
            cada estas estos esta muy no lo""",
        conjunctions="y e",
        copulas="son",
        place_words="nueva san santa costa puerto estados buenos",
        commands="""aprende aprender estudia estudiar escribe escribir copia copiar lee leer repasa
            repasar practica practicar recuerda completa busca subraya usa utiliza queridas
            queridos estimadas estimados gracias traer examen prueba""",
        farewells="saludo saludos atentamente gracias abrazo besos",
        days_off="no sin dictado repaso repasar examen prueba evaluacion feriado festivo libre",
        titles="""lista listado semana unidad leccion tema titulo vocabulario ortografia dictado
            tarea deberes examen prueba grado curso primaria trimestre capitulo lengua regla
            nota instrucciones ficha""",
        groups="""palabras palabra sustantivos nombres verbos adjetivos adverbios preposiciones
            pronombres sinonimos antonimos expresiones frases oraciones agudas llanas graves
            esdrujulas reto desafio extra repaso ampliacion grupo nivel parte bloque bono""",
        pairings="""plural plurales femenino antonimos sinonimos contrarios opuestos homofonas
            homofonos diminutivos aumentativos capitales gentilicios""",
        word_columns="palabra palabras vocabulario termino",
        clue_columns="""definicion significado pista frase oracion ejemplo ej traduccion ingles
            espanol frances""",
        own_names="espanol castellano spanish espagnol",
        blanks="""nombre apellido apellidos fecha clase curso firma alumno alumna maestro maestra
            profesor profesora profe docente asignatura calificacion grado grupo periodo""",
        honorifics="sr sra srta profe seno mtra mtro prof maestra maestro profesora profesor",
        calendar="""lunes martes miercoles jueves viernes sabado domingo enero febrero marzo abril
            mayo junio julio agosto septiembre octubre noviembre diciembre""",
        proper_nouns="africa america asia espana europa francia madrid mexico navidad oceania",
    ),
    "fr": _conventions(
        articles="le la les un une des du",
        particles="mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs",
        subjects="je j tu il elle on nous vous ils elles",
        set_phrases="un_peu du_tout la_plupart",
        endings="""e s es x ne le te se ve che ere euse ive trice rice enne ienne onne elle ette
            esse aux ale eaux sse que gue iere""",
        grammar="""n m f nm nf v vb vt vi adj adv inv invar prep conj pl sing masc fem nom verbe
            adjectif adverbe masculin feminin pluriel singulier invariable er e eme groupe gr""",
        links="""le la les un une des du de d l a au aux en dans sur avec pour par et ou qui que est
            sont ces ce cette chaque ton ta tes mon ma mes son sa ses je tu il elle nous vous ne
            pas""",
        conjunctions="et",
        copulas="sont",
        place_words="nouvelle saint sainte mont",
        commands="""apprends apprendre apprenez ecris ecrire ecrivez copie copier recopie lis lire
            revise reviser revoir souligne entoure complete savoir attention chers bon bonne merci
            signature evaluation""",
        farewells="cordialement merci amicalement bises",
        days_off="pas rien dictee bilan revision revisions reviser revoir evaluation repos conge",
        titles="""liste semaine dictee dictees lecon unite theme titre vocabulaire orthographe
            devoirs periode sequence chapitre serie evaluation son sons regle consigne consignes
            remarque fiche cp ce cm lexique bilan""",
        groups="""mots mot noms verbes adjectifs adverbes prepositions pronoms determinants
            invariables outils homophones synonymes contraires expressions phrases defi bonus
            revision revisions groupe niveau partie autres""",
        pairings="pluriel pluriels feminin contraires antonymes synonymes homonymes capitales",
        word_columns="mot mots vocabulaire terme",
        clue_columns="""definition definitions sens indice phrase exemple traduction anglais
            espagnol francais""",
        own_names="francais french frances",
        blanks="nom prenom date classe signature eleve enseignant enseignante maitresse",
        honorifics="m mme mlle madame monsieur maitre maitresse",
        calendar="""lundi mardi mercredi jeudi vendredi samedi dimanche janvier fevrier mars avril
            mai juin juillet aout septembre octobre novembre decembre""",
        proper_nouns="afrique amerique asie canada espagne europe france noel oceanie paques paris",
    ),
}

ONLY_IN_OWN_LANGUAGE = ("particles", "own_names")


@cache
def conventions_for(code: str) -> Conventions:
    """Those of every language together, since a teacher of French may write English headings."""
    own = CONVENTIONS.get(code, _conventions())
    merged = {
        field.name: frozenset().union(*(vars(each)[field.name] for each in CONVENTIONS.values()))
        for field in fields(Conventions)
    }
    return Conventions(**merged | {name: vars(own)[name] for name in ONLY_IN_OWN_LANGUAGE})
