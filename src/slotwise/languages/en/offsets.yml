# Days that are counted from an event: "two days before my holiday". `pattern` in ../__init__.py reads these.

patterns:
  offset: |-
    <day_after>|<day_before>|
    (?:the|a|a couple of|\d{1,2}|one|two|three|four|five|six|ten) (?:days?|weeks?|fortnight) (?:after|before)|
    the (?:mon|tues|wednes|thurs|fri|satur|sun)day (?:after|before)
  day_after: |-
    (?:the )?day after|the (?:following|next) day|(?:a|one) day later|the (?:morning|afternoon|evening) after
  day_before: |-
    (?:the )?day before|the previous day|(?:a|one) day (?:earlier|sooner)|the (?:morning|afternoon|evening|night) before
  # The offset with its event, up to any verdict on it: "the day after my birthday | is no good".
  offset_from_event: |-
    <offset>(?: (?:i|we|he|she|they)(?:'\w+)?(?: am| are| is)?)?
    (?: (?!(?:i|we|im|is|are|was|would|wo|will|does|do|ca|can|could|not|no|but|or|so|which)(?:n'?t|not)?\b)[\w']+)*
  # What stands before a date that only says when the event is.
  leads_to_anchor: |-
    <offset> (?:my|our|his|her|their|the|a|an|i|we|he|she|they)(?:(?!<new_request>)[^.,;!?\n]){0,60}
    (?:[.,;]? ?(?:(?!<new_request>)[^.,;!?\n]){0,30}(?:\bis|'s|\bon|\bits|\bthats|\bstarts|\bback))?$
  new_request: so|but|or|and|instead|please|want|need|like|prefer|move|make|change|book|deliver|try|say|about|ie|until|to
  # Whole answers that count a form's second date from its first.
  same_day: |-
    (?:(?:just|only|on|the|erm?|um)\W{1,2}){0,3}(same(?: day| date)?|that day)(?: only| please| thanks| is fine){0,2}\W{0,3}$
  next_day: |-
    ((?:next|following) day)(?: please| thanks| is fine){0,2}\W{0,3}$
  ends_a_stay: until|till|til|to|through|leaving|leave|ending

# How the date parser would have these said.
plain:
  the day after: day_after
  the day before: day_before

# The unit of a stay's length.
nights: [night]
