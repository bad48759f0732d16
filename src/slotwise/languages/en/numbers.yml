# Numbers, and the small words around them. parsers/grammar.py explains the patterns.

cardinals:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70,
   eighty: 80, ninety: 90, hundred: 100, thousand: 1000}
ordinals:
  {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, eigth: 8, ninth: 9,
   nineth: 9, tenth: 10, eleventh: 11, twelfth: 12, twelth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15,
   sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
ordinal_endings: [st, nd, rd, th]
# "A hundred and five".
conjunction: and
# A unit's other form is found by swapping these endings.
plural_endings: [["", s], ["", es], [y, ies], [person, people], [child, children], [man, men]]

# Words that a pattern can name as <class>. Where they are listed by value, the pattern gets the value.
classes:
  # A number before one of these is not counting the word after it.
  stop: >-
    . , ; ! ? ( ) - & … ' " the a an and or but so as if then than that this it i im i'm i'd i'll i've we
    we're we'll you he she they my our your me us to at on in for from with by of until till til before after
    around about because cos coz since when is was are will would should could may might can can't cant won't wont
    isn't isnt doesn't doesnt don't dont not no yes please pls plz thanks thx ta cheers instead actually
    sorry now too only though tho ok okay fine works suits sounds ideally preferably maybe perhaps onwards
    latest sharp either today tomorrow tonight next anytime any
  pause: . , ; ! ? ( ) - … &
  article: a an
  # A number before one of these measures something that no count slot wants.
  measure: >-
    star stars % percent pound pounds quid pence p dollar dollars bucks euro euros gbp usd eur k kg mile
    miles km
  group: {2: couple pair, 12: dozen}
  dozen: {12: dozen}
  one: {1: one}
  single: single
  before_one: >-
    for just only to be is it its it's of need want not or and but sorry actually yes say mean about
    book reserve get buy take maybe
  after_one: of that which moment sec second minute min mo thing way with in near more day time
  # A count of these takes in everyone, whatever else they are called.
  people: >-
    people person persons guest guests diner diners passenger passengers traveller travellers traveler
    travelers
  kind_of_people: adult adults man men woman women senior seniors lady ladies guys students
  relation: >-
    wife husband hubby partner spouse girlfriend boyfriend fiance fiancee son daughter child kid baby toddler
    infant boy girl mum mom mother dad father parent brother sister sis aunt uncle nephew niece cousin grandma
    grandad grandmother grandfather friend mate colleague coworker boss other
  relations: >-
    sons daughters children kids babies toddlers infants boys girls teens teenagers brothers sisters cousins
    nephews nieces grandchildren grandkids friends mates colleagues coworkers associates others family
  pair: {2: parents grandparents twins couples}
  whose: my our his her their the
  plus: and & plus +
  party_lead: for be just only it's its

counts:
  nothing:
    - "[ <number> ] -? <measure>|<meridiem>|<oclock>|ish"
    - "<number>|<clock>|once|twice <measure>? [ <article> ]"
    - "<half>|<quarter> past? [ <hour> ]"
    - "<number> past <hour>"
  exact:
    - "[ number=<group> ] of"
    - "<article> number=<group> of?"
    - "half_of=<half> <article>? number=<group>"
    - "<number> times=<dozen>"
    - "number=<many>"
    - "just|only the [ number=<one> ] <pause>|<end>|please|thanks"
    - "<start>|<pause>|<before_one> [ number=<one> ] !<after_one>"
  # These are counts only with a unit after them.
  with_unit:
    - "<number>"
    - "<article>? <single>"
  article:
    # "How much is it a night?" and "let me talk to a person" count nothing.
    - "[ <article> ] !<days>|night|person"
    - "for|just|only|stay [ <article> ]"

# The members of a listed party.
party:
  alone:
    - "just|only [ me|myself ]"
    - "for [ myself ]"
    - "<start> [ me|myself ] <pause>? <end>"
    - "by myself"
    - "on my own"
  total:
    - "table|room|rooms|seats|tickets for [ number=<many>|<one> ] <stop>|<end>|<weekday>"
    - "party|group of [ number=<many> ] <stop>|<end>|<weekday>"
    - "[ number=<many> of us ] <pause>|<end>|<weekday>|now|please|for|on|at|tomorrow|tonight|instead"
  subject:
    - "i"
  member:
    - "me|myself"
    - "<whose>|<article>? <relation>"
    - "<whose>|<article>? number=<number>? <pair>"
    - "<whose>? <number> of? <whose>? <relation>|<relations>|<people>|<kind_of_people>"
    - "<article> <kind_of_people>"
    - "and|plus [ <number> more? ] <pause>|<end>"
  uncounted:
    - "<whose>|some? <relations>"

expects:
  any: a number
  minimum: a number of {minimum} or more
  maximum: a number up to {maximum}
  minimum_maximum: a number from {minimum} to {maximum}
