# The words that decide what a message means. docs/reading.md explains how each class is used.
#
# An entry is a list of phrases with commas between them. "(a|b)" is a or b, and "(a|)" is a or nothing.
# Phrases are matched after `spellings` is applied, so "can't" is written "can not". The longest phrase wins.

# The word, then the ways in which people type it. Apostrophes are ignored unless one is listed here.
spellings:
  i am: im
  i will: ill
  i would: id
  i have: ive, iv
  we are: we're
  we will: we'll
  we would: we'd
  we have: weve
  you are: youre
  you will: youll
  you would: youd
  you have: youve
  they are: theyre
  they will: theyll
  he is: hes
  she is: shes
  he will: he'll
  she will: she'll
  it is: its, tis
  it will: itll
  it would: itd
  that: tht, thst, taht, dat, tat
  that is: thats, thas, thatz, thts, thsts, tahts, dats, thass
  the: teh, da
  good: gd, gud, goog, goo
  fine: fien
  right: rite, rigth, righ, wright, reet, reyt, roight
  that will: thatll
  that would: thatd
  there is: theres
  there will: therell
  what is: whats, wats, wots
  where is: wheres
  here is: heres
  let us: lets, let's
  let me: lemme
  give me: gimme
  can not: cant, cannot, carnt, canny, cannae, cnt
  could not: couldnt
  do not: dont, dnt, dinnae, dinna, dunt, divvent
  does not: doesnt, dosent, doesent, dosnt, doesnae, disnae
  did not: didnt
  is not: isnt, aint, isnae
  are not: arent
  was not: wasnt
  were not: werent
  will not: wont, shant, willnae, winnae, wunt
  would not: wouldnt
  should not: shouldnt
  could have: couldve, coulda
  would have: wouldve, woulda
  should have: shouldve, shoulda
  have not: havent
  has not: hasnt
  had not: hadnt
  do not know: dunno, donno, dno
  i do not know: idk
  want to: wanna
  going to: gonna
  got to: gotta
  any time: anytime
  any day: anyday
  never mind: nevermind, nvm, nm
  no one: noone, nobody, no-one
  no one is: nobodys, noones
  someone: somebody, sum1, sumone, somone, sombody, someon
  someone is: someones, somebodys
  anyone: anybody
  thank you: thankyou, ty, thanku
  thanks: thx, thanx, thnx, tnx, thks, thnks, fanks, thankz
  please: pls, plz, plse, pleas, plez, pleae, plese, pleaze, pse
  sorry: soz, sry, sori, sory
  you: u, yu, yer, youse, yous, tha
  your: ur
  are: r
  can: cn
  what: wat, wot, wht
  because: cos, coz, cuz, cause, bc, becuase, becos
  possible: poss
  whatever is: whatevers
  whichever is: whichevers
  with: wi, wiv
  something: summat, sumthing, somethin
  anything: owt, anythin
  nothing: nowt, nuffin, nothin
  suppose: spose, suppos
  until: till, til, untill
  though: tho
  about: abt, bout
  number: num, nr, numbr
  actually: acc, actualy, acually
  "yes": >-
    yeah, yea, yeh, yep, yup, ye, yh, yeap, yah, yas, yus, yis, yeps, aye, yess, yse, yed, yws, ues, yrs, yesh, yip, ys,
    yeahh, yeas, yest, yaa, ar, yez, yex, yee, yeash, yeha, yesss, yews, tes, yers
  "no": nope, nah, naw, nay, nop, nahh, noo
  ok: okay, okey, oki, okie, kk, oke, okk, oky, okai, okat
  alright: alrite, alrighty, allright
  great: grate
  and: "&, +"

# What follows an apostrophe on any other word: "friday's", "mum'll".
clitics: {s: is, ll: will, d: would, ve: have, re: are}

# A cue's first word also counts with these endings, which may replace its last letter or double it.
endings: s, es, ed, ing

# Long words that are still recognised with one slip of the finger.
forgiven: >-
  cancel, actually, instead, please, thanks, confirm, confirmed, correct, perfect, reschedule, rearrange, delivery,
  change, person, someone, operator, advisor, manager, repeat, original, working, holiday, except, brilliant,
  definitely, absolutely, available, possible, number, another, whenever, whatever, restart, moment, human, speak,
  wrong, sounds, lovely, prefer, ahead
# Real words that are one slip away from those.
not_slips: >-
  cancer, chance, charge, charged, changes, collect, connect, walking, waking, parking, expect, excerpt, manage,
  managed, wring, steak, sneak, speck, peak, pounds, rounds, wounds, lonely, lively, tanks, lumber, member, parson,
  lease, wherever, refer, repent, mother, worrying

# The nouns that name a slot of each kind of parser.
nouns:
  date: date, dates, day
  time: time
  phone: phone, phone number, mobile, mobile number, telephone, telephone number, contact number
  email: email, e-mail, email address
# Words that point to a slot of each kind, but do not name it.
cues:
  phone: text, call, ring, reach, contact, tel, mob

# Places in a list of choices. These need the whole message to themselves; with `place_nouns` a clause will do.
places:
  "1": 1, one, first, 1st, top, former, earliest, soonest, earlier, sooner, asap
  "2": 2, two, second, 2nd
  "3": 3, three, third, 3rd
  "4": 4, four, fourth, 4th
  "5": 5, five, fifth, 5th
  last: last, latter, bottom, final, latest, later
  middle: middle

# Days counted from the date under discussion. A phrase listed twice is used both ways, so the form asks.
shifts:
  1: >-
    (the|) day after (that|), the (next|following) day, (a|one|1) day (later|after that),
    (push|put|knock) (it|that|the delivery|the date) (back|on) (by|) (a|one|1) day,
    (delay|postpone) (it|that|) (by|for|) (a|one|1) day,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (a|one|1) day
  -1: >-
    (the|) day before (that|), the previous day, (a|one|1) day (earlier|sooner|before that),
    (bring|pull) (it|that|the delivery|the date) forward (by|) (a|one|1) day,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (a|one|1) day
  2: >-
    (two|2|a couple of) days (later|after that),
    (push|put|knock) (it|that|the delivery|the date) (back|on) (by|) (two|2|a couple of) days,
    (delay|postpone) (it|that|) (by|for|) (two|2|a couple of) days,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (two|2|a couple of) days
  -2: >-
    (two|2|a couple of) days (earlier|sooner|before that),
    (bring|pull) (it|that|the delivery|the date) forward (by|) (two|2|a couple of) days,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (two|2|a couple of) days
  7: >-
    (the|) same day (next week|the week after|the following week), (a|one|1) week (later|after that),
    the one after (that|), the following one, next weeks (one|), next week is one,
    (push|put|knock) (it|that|the delivery|the date) (back|on) (by|) (a|one|1) week,
    (delay|postpone) (it|that|) (by|for|) (a|one|1) week,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (a|one|1) week
  -7: >-
    (a|one|1) week (earlier|sooner|before that),
    (bring|pull) (it|that|the delivery|the date) forward (by|) (a|one|1) week,
    (move|shift) (it|that|the delivery|the date) (back|forward) (by|) (a|one|1) week

classes:
  # ---- Structure
  stop: ". , ! , ; , …"
  question_mark: "?"
  pause: "-, :, (, )"
  dash: "-"
  colon: ":"
  and: and, plus, as well as
  or: or, nor, /, or maybe, or even, or possibly, or perhaps
  contrast: but, however, although, though, only thing is, except that, mind you
  reason: because, as, since, seeing as, due to, given that
  result: so, therefore, in which case, in that case, hence, that way, (that|which) means
  condition: >-
    if, unless, provided, providing, (as|so) long as, aslong as, only if, on condition, assuming, in case, depending,
    subject to, or else, what if
  fallback: >-
    (or|) if not, (or|) otherwise, (or|) failing that, at a push, worst case, if i (have to|must), if need be,
    if (that is|you can) not, second choice, last resort
  subject: i, we, he, she, they, no one, someone, everyone
  pronoun: it, that, this, there, you, those, these, which, everything, ya
  it: it, that, this
  there: there
  mine: my, our
  owner: my, our, his, her, their, me, your
  auxiliary: is, are, am, was, were, do, does, did, will, would, can, could, shall, should, has, have, may, might, must
  modal: can, could, may, shall, would, might
  wh: what, when, where, why, who, how, which, how much, what time, what if, how come, whether
  # Words after which a clause goes on, even into a new subject or verb.
  binder: >-
    to, think, reckon, believe, suppose, sure, wondering, wonder, able to, just, really, going to, let us, know, ever,
    said, say, (have|have got|got|need|has) to
  glue: the, a, an, on, in, at, for, of, around, about, this, next, either, neither, both, also, that, is
  determiner: the, a, an
  # These add nothing to the value that they are part of.
  article: the, on, of, st, nd, rd, th
  from: from
  to: to, until, through, thru, through to, into, ">, - >, →"
  between: between
  until: until, before
  bound: after, before, until, later than, earlier than, no later than, since, week of, past
  on: "on"
  swap_for: for, with
  saying: saying, to say, should say, that says

  # ---- Stance
  negator: >-
    not, never, neither, no one, unable, no way, no longer, no chance, hardly, without, none of, doubt, struggle to,
    (absolutely|definitely|certainly|of course) not, (i would|) rather not, there is no (way|chance),
    no (way|chance) (i|we) (can|could|will|am|are), never (mentioned|said|came|arrived|turned up|showed up), as if,
    no need to, no need for
  excluder: >-
    except, except for, excluding, instead of, rather than, other than, apart from, aside from, besides, bar, avoid,
    as opposed to, in place of, forget, forget about, scrap, scratch, ignore, disregard, cancel, remove, drop, delete,
    take off, take out, get rid of, minus, sod, (anything|anywhere|all) but, never mind, skip, rule out
  request: >-
    want, wants, wanted, need, needs, needed, like, love, prefer, rather, fancy, hoping, hope for,
    (was|were) (hoping|thinking|wondering|after|looking), thinking, (how|what) about, any chance, go (for|with), let us,
    try, take, pick, choose, book, reserve, schedule, arrange, deliver, send, bring, come, drop it (off|round), do,
    have it, get it, put, give me, find, looking for, search, make, use, say, keep, stick (with|to),
    leave it (at|on|as|for), i (said|meant|mean|asked for|told you|wanted), should (be|have been),
    (has|have|got|have got|needs|need) to be, must be, be delivered,
    (is|are) there (one|any|anything|a slot|space|room|availability), (have you|you) got (any|anything|), do you have,
    availability, delivered, redeliver, redelivered, plan, planning, why not, go, manage, ask for, require,
    (can|could) (i|we) (have|get), add, include, pop it, stick it, call it, set,
    i (already|just|have|have already|have just|clearly|did) (said|say|told you|asked for|ask for), told you, wish,
    put me down for, (have|had) in mind, opt for, settle for, (go|going) ahead with,
    (have|have got|got|need|has) to (have|get), would not say no to, (i|) do not suppose, would you mind,
    (wife|husband|partner|mum|dad|missus|hubby|son|daughter) (says|said|reckons|suggests),
    would you mind (coming|delivering|bringing|sending),
    should have (said|put|picked|chosen|asked for|gone for|typed|written), meant to (say|put|type|write|pick),
    (aim|shoot|plump) for, pencil (it|me|us) in, (stick|bung|whack|pop|pencil|book) (me|us) (in|down) for,
    (bung|whack|chuck) it, fetch it, (said|told me) (you|they|it) (could|can) (do|come|deliver|be), what is about,
    how is about, may (i|we) (have|get), should of (said|put|picked|been), how are you fixed (for|on),
    how is (it looking|availability) for, what are the chances of
  change: >-
    changing, move, moving, switch, swap, shift, push, reschedule, rescheduling, rearrange, re arrange, rebook,
    re (-|) (schedule|arrange|book), postpone, delay, amend, alter, update, modify, edit, fix, redo,
    make (it|that|this), (bring|put) it (forward|back to),
    (be|it|order|delivery|parcel) (moved|changed|switched|rescheduled|rearranged), moved to, changed to, replace,
    correct the, go back (and|to) (change|fix|alter|amend), correct (it|that|this), defer,
    (be|is|were|was|it|delivery) (deferred|postponed|delayed|shifted|pushed|put back|brought forward), bump, shunt,
    budge, hold (it|the delivery|the order|the parcel), change
  move: >-
    move, moving, shift, push, reschedule, rescheduling, rearrange, re arrange, rebook, postpone, delay, defer, bump,
    shunt
  prefer: >-
    prefer, preferably, preferred, preferable, ideally, better, best, rather, easier, easiest, first choice, instead,
    (go|going) (for|with), let us, in mind, (has|needs|need|have got|has got) to be
  # Approval, of a value beside it or of the whole proposal.
  good: >-
    ok, fine, good, great, perfect, perfectly, lovely, brilliant, brill, fab, fabulous, fantastic, excellent, super,
    superb, splendid, smashing, grand, ace, cool, sound, sweet, nice, nice one, wonderful, awesome, amazing, marvellous,
    terrific, ideal, spot on, bang on, champion, magic, alright, all right, right, correct, correctly, accurate,
    exactly, precisely, true, works, work (for|fine|well|great|perfectly|out),
    (will|would|should|does|could|can|to) work, suits, suit, suitable, convenient, acceptable, agreeable, satisfactory,
    happy, pleased, satisfied, (will|would|should) do (nicely|fine|),
    no (problem|problems|prob|probs|worries|bother|issue|issues|objection|objections|complaints|changes), np,
    not a problem, can not wait, good to go, all set, sorted, that is (it|the one|the ticket|the plan),
    just the (job|ticket), (you|you have) got it, got it right, nailed it, better, best, top, tidy, cracking, bob on,
    fair enough, deal, lush, (what|as) i (want|wanted|need|needed|asked for|said|would like), (like|love) (it|that),
    can do, i can do that, in order, nothing (else|) to change, no need to change (anything|it|), jolly good, 💯, 🙌, 🎉,
    lovely jubbly, not bad, great stuff, good stuff, (do not|no) need to change anything,
    (do not|) want to change nothing, no need to change a thing, on point, a fact, the truth, works out, fits, mint,
    bostin, belter, sweet as, peachy, just right, hunky dory, okie, valid, as requested, super duper, nothing wrong,
    factual, checks out, makes sense, not wrong, not false,
    (what|as) i (have|had|) (asked|requested|asked for|was after|was looking for|am looking for|am after|had in mind|meant),
    (will|would) have to do, have it right, (got|have) (it|that|everything) (all|) (right|correct), about right,
    flawless, beautiful, gorgeous, outstanding, delightful, neat, decent, class, wicked, spiffing, top notch,
    first class, adequate, sufficient, fits (me|my schedule), (will|would) (be|) (fit|suffice), on board,
    good with (that|it), can not see (anything|any|a|much) (wrong|problem|problems|issue|issues),
    (sounds|seems|looks|sound) like a (plan|winner|deal),
    (meets|fits|suits|matches) (my|our) (needs|requirements|plans|request), that (does|will do) it,
    (all|that|it|everything) (is|sounds) (all|very|) well, that is about it, that (about|) (sums|covers) it (up|),
    fine and dandy, (good|great|nice) work, (could|can) not be (better|happier|more perfect), nothing could be better,
    the right one, that is (my|the) (wish|plan|idea), what i am talking about, music to my ears, gotcha, reasonable,
    fair, appropriate, satisfying, sensible, (sounds|sound|seems) (like|) (fun|exciting|promising),
    (that|it|everything) matches, (a|the) (perfect|good|great) (fit|match), on the money, as it should be, must be it,
    not a bad (idea|plan), not (incorrect|a lie), can hardly wait,
    (do not|can not) (have|see) (any|a|an) (problem|problems|issue|issues|objection|objections),
    (that|this|it) is (the one|exactly what|just what) i (want|need|wanted|needed), what i (desire|desired|wish),
    that (is|will be|would be|must be) (it|the one|the badger|the fella|the boy|the chap|the bunny|the puppy|the very one|me|us|mine|her|him|the kiddie),
    the very (one|same), bang to rights, tickety boo, tickety - boo, kosher, gravy, golden, dandy, cushty, pukka,
    sound as a pound, right as rain, good as gold, all present and correct, ship shape, shipshape, dead on, dead right,
    bob - on, spot - on, proper job, gert lush, canny good, braw, stellar, mega, immense, epic,
    (does|will do|should do|would do) the (job|trick), (fits|will fit) the bill, ticks (all|every) (the|) (box|boxes),
    can not (argue|complain|fault it|grumble) (with (that|it)|), (can|could) live with (it|that),
    (no|not got any|do not have any) (complaints|quibbles|arguments|qualms|notes|corrections|mistakes|errors|dramas|drama),
    no (complaints|objections|problems|issues|arguments) (here|there|this end|from me|at this end|on my end),
    nothing (to add|amiss|to correct), (that|it) will do (me|us|for me|), does (me|us), job done,
    (job is|jobs) a (good un|goodun|good one), happy days, bish bash bosh, bosh, boom, better than nothing,
    there we (go|are), now (we|you) are (talking|cooking), more like it, got there in the end, word perfect,
    to the letter, to a t, hit the nail on the head, got it in one, a ok, a - ok, (is|looks|seems|all|got it) right now,
    would not change (a thing|anything), (can|could) live with,
    what i (just|already|literally) (said|asked for|told you), gr8, (do not|no) need to change anything else,
    do not need (any|) changes, do not change a thing, (will|would|should) suit, (sounds|is|would be) just great,
    to a tee, as (i|) (instructed|specified|stated)
  suits: works, suits, (will|would|should|could) (work|suit|do)
  possible: >-
    possible, available, doable, an option, feasible, any good, open, poss, manageable, happening,
    going to (work|happen)
  bad: >-
    no good, no use, useless, bad, wrong, incorrect, impossible, difficult, tricky, awkward, inconvenient, unsuitable,
    terrible, awful, rubbish, hopeless, pointless, nightmare, problem, mistake, error, typo, a no, a no (-|) go,
    no - go, out of the question, too (early|late|soon|far), off the (table|cards), no can do,
    (does|do|will|would) not (work|suit), not (working|work) for, (is|are) not working for, inaccurate, false,
    unacceptable, old, dead, broken, clash, clashes, a pain, hate, wrong one, untrue, erroneous, a clash, a write off,
    a non (-|) starter, a wash (-|) out, no bueno, a bust, a faff, a nuisance, a disaster, hectic, dodgy, iffy,
    out of date, no longer (works|working|in use|valid), disconnected, stolen, cut off, a mix (-|) up, a cock (-|) up,
    fallen through, gone out (of|) the window, out the window, worse, even worse, up the spout, wonky, messed up,
    mixed up, muddled, squiffy, pear shaped, off by (a|one) day, (too|a bit) (short|little) notice, short notice, chaos,
    carnage, mayhem, bedlam, madness, a madhouse, messed, mucked, botched, mistyped, misread,
    (cocked|screwed|fouled|buggered) up, that is off
  present: >-
    home, at home, (am|are|is|be|only|always|usually|definitely|also) in, (am|are|is|be) (free|around|about|here|back),
    (am|be) there, free, (day|am|are|be|is|time) off, off work, off, (work|working|works) from home, wfh,
    (finish|finishes|finished) (work|), (get|gets|back|be) home, (back|home) from (work|holiday|hols), get (back|in),
    available, indoors, in all day, (home|around|free|here) all day,
    make sure (i am|someone is|we are|to be) (in|home|there|around), (stay|wait) (in|home), be able to take it,
    (am|are|is|be) (at home|in the house|at the house|at the flat), (i|we|he|she) (do|does) not work, up and about,
    rest day, (have|has|got|booked|taken|take) the day off, (am|are|is|be) (clear|about),
    make sure someone is (in|home|there|around), (were|we are) all in, (i|we|he|she) (work|works) (from|at) home,
    (am|are|is|be) off work, no (school run|work|plans|meetings|shift), nothing on, nothing planned
  away: >-
    away, out, at work, in work, work, working, busy, on (holiday|hols|shift|nights|call|a course|leave), holiday,
    abroad, unavailable, (in|at) (the|) (office|hospital|uni|college|school|gym),
    (am|are|be|is) (in|at) (work|the office|hospital|meetings|a meeting|london), hospital, dentist, dentists, doctors,
    funeral, wedding, meeting, meetings, school run, shifts, (a|my) shift, tied up, asleep, sleep, sleeping,
    (have|has|got) (an|a|) (appointment|appt|plans), (hospital|doctors|dentist|gp) (appointment|appt),
    (have|got|need) to work, (am|are|is) off to, travelling, (going|go) (away|out), otherwise engaged, (i|we) work,
    (he|she|wife|husband|partner) works, miss it, not (in|around|about|here|there|back),
    (am|are|is|be) (going|off) to (the|a|my), (am|are|is|be) (going|) (on|away on) (holiday|hols),
    (am|are|is|be) at (work|school), visiting, (am|are) flying,
    (got|have|has|put|putting) me (in|on|working|down to work), rotad, rostered, on the rota,
    on (earlies|lates|days|duty|the late shift|the early shift|the road|site|a job|a plane|a train),
    (am|are|be|is) (flying|driving|teaching|commuting), jury (duty|service),
    in (court|surgery|class|lectures|a lecture|bed), out of (town|the country|the house|action), up north, down south,
    fully booked, chocka, chock a block, manic, rammed, snowed under, spoken for, written off,
    (have got|has got|have|has) me (in|on|working|down to work), out of station,
    (work|they|boss|the boss|the office) (need|needs|want|wants) me (in|), (called|calling) (me|) in
  # A value beside these belongs to a story, not to a request.
  story: >-
    was, were, did, had, ordered, placed, bought, paid, waited, waiting, sat, stayed, came, arrived, missed, tried,
    rang, phoned, called, emailed, spoke, told, promised, took, turned up, showed up, last time, been,
    got (a|an|the) (text|email|card|message), you said, (it|text|email|app|tracking|website|card) (says|said|shows),
    due, (supposed|meant|expected) (to|for), (is|are|was) (set|down) (to|for), scheduled, booked, currently,
    at the moment, originally, (is|are) (coming|arriving|being delivered|delivering), expecting, birthday, party,
    anniversary, (leave|leaves|leaving|set off) for work, start work, present for, said, says, saying, coming, arriving,
    (will|to) arrive, keep (missing|getting), keeps, left, attempted, nobody came, showed, knocked, wasted, arranged,
    (come|came|cropped) up, should have, gave, given, typed, entered, sent, out for delivery, thought, current,
    existing, (further|with reference|referring|in reply|in response) to, dated, notice of, letter of, informed,
    reckoned, (was|were) (told|given), used to, looked, saw, checked, realised, noticed, went, made, booked in,
    never mentioned, never (said|came|arrived|turned up|showed up), only took,
    (your|that|an|a) (email|letter|notification|reminder), your (text|message), out (of|) the door
  occasion: birthday, party, anniversary, wedding, match, event
  # Times other than the one under discussion.
  other_time: >-
    otherwise, (the|) rest of (the|that|this|next) (week|time|day), (the|any|every|all|all the) other (day|days),
    (all|this|next|that) week, most days, the day (before|after), last time, usually, normally, at the moment,
    right now, the following week, the week after, not this week
  next_week: next week, the following week, the week after, not this week, next weeks (one|)
  whichever: any (time|day|date|slot|window), whenever, whichever, anything, any, every day
  old: old, previous, former
  patient: can wait
  than: than, over
  # These give a value the verdict of the one before.
  likewise: so is, so are, as is, nor is, neither is, same (for|goes for|with|on), ditto, likewise, and again
  duty: (have|have got|got|need|has) to, must
  beyond_that: (after|before) (that|then)
  being_in: (am|are|is|be) (in|at)
  being: be, being, been
  removal: off, out
  # Straight before a list's item or the name of a yes-or-no slot, these leave it out or ask for it.
  none_of: "no"
  a_thing: one
  deleting: remove, delete, get rid of, take off, take out
  including: with, add, include, including, plus
  untouched: >-
    alone, as it is, where it is, as is, unchanged, (is|can) (fine|ok|stay) (as it is|where it is|as is), can stay
  called_off: off, is off
  having: has, have, got, have got, has got, there is
  hedge: may, might, possibly, perhaps, maybe, probably, could be, not sure if
  # What follows is wanted, whatever negation it holds.
  rhetorical: >-
    (can|do) not see (why|any reason why), no reason (why|that), nothing wrong with, nothing (to stop|stopping)
  wish: >-
    have a (good|nice|lovely|great|fab|wonderful|happy|brilliant), enjoy (your|the), hope you, merry christmas,
    (enjoy|have) (the rest of|a (good|nice|lovely|great) rest of) (the|your), stay safe, mind how you go
  hope: >-
    fingers crossed, (hopefully|hope|i hope|let us hope) (it|you|this|they|he), (look|looking) forward to, touch wood,
    can not wait to, you are (a|an|the|so|such a), (i am|we are|am) looking forward to
  enquiry: >-
    fee, fees, cost, costs, charge, charges, charged, price, extra, pay, (is|be) (it|that|this|delivery) (still|) free,
    free of charge, cheaper, dearer, expensive, surcharge, count as, how much, bill, billed, stung, sting me, quid,
    gratis, owe, penalty, set me back, out of pocket, on the house, chargeable, charging, costing, paying, the damage
  booking: delivery, parcel, package, order, booking, appointment, reservation, collection, slot, item
  habit: mornings, afternoons, evenings, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekends
  weekday: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, weds, thu, thur, thurs, fri,
    sat, sun
  salutation: morning, afternoon, evening, mornin
  adverb: first, second, third
  only: just, only, nothing but, (just|only) the

  # ---- Answers
  "yes": >-
    yes, sure, sure thing, for sure, of course, certainly, definitely, defo, deffo, absolutely, indeed, affirmative,
    agreed, agree, confirm, confirmed, confirming, approve, approved, accept, go ahead, go for it, go on, go on then,
    crack on, carry on, proceed, continue, (do|book|confirm|submit) (it|that|this|so), please do, book (it|me|that) in,
    (let us|just) (do it|go), get it (done|booked|sorted), lock it in, make it (so|happen), by all means, you bet,
    okey dokey, okie dokie, ok dokey, righto, right o, roger, why not, uh huh, mhm, that is a (go|yes), a go,
    (go|going) with (that|it), (i will|we will) take (it|that), get on with it, 👍, 👌, ✅, ✔, ☑, (book|confirm) (the|my),
    make the change, put it through, suppose so, if you must, be my guest, fire away, all systems go, send it, positive,
    uh - huh, yes yes, i (suppose|guess) so, (you|you can|you may) go ahead, yes (i do|i am|it is|i would),
    move forward, go forward, let us (go ahead|proceed|roll|do this), i consent, yessir, yes sir, yepp, yuppers,
    okeydokey, aight, ya (please|sure), that is a yes, (i|we) concur, count (me|us) in,
    (i|we) (am|are) all for (it|that), undoubtedly, (without|beyond) (a|any|) doubt, you betcha,
    (that|it) is (definitely|certainly|indeed|) the case, (you|) may (proceed|continue), quite so, o . k, ok doke,
    (proceed|go ahead|go on|carry on|continue) with (the|my), let us book, please (book|finalise|finalize|reserve),
    (approve|accept|agree to|agree with) the, consider it (confirmed|done|booked),
    (have|has) my (approval|confirmation|blessing|permission), permission granted, lock (that|this) in,
    (am|are) in agreement, fill your boots, knock yourself out,
    (get|have) (it|that|this) (booked|sorted|done|confirmed|arranged|locked) (in|),
    (stick|put|pop|bung|whack|get) (it|that|me) (in the (diary|book|system)|through), (push|press|hit) the button,
    pull the trigger, green light, (let us|) make it official, off you go, away you go, go on with you, have at it,
    do the (honours|business|necessary|needful), work your magic, do your thing, done deal,
    (it is|you have got|you have|we have) a deal, thumbs up, ship it, go go go, aye aye, why yes, why aye, wey aye,
    (i|we) (am|are) agree, i accept, i approve, (i|) do not see why not, can not see why not, get cracking, get weaving,
    seal the deal, that is affirmative, too right, not half, you got it, yes and yes, if (it|that) (has to|must) be,
    so be it, (given|gave|gives) (it|me|us) the (nod|go ahead|thumbs up|ok), no yes, book away, bash on, plough on,
    press on, (send|run|push) (it|that) through, fire it (off|over|through), sign me up,
    (have|have got|got) (my|the) (go ahead|green light|thumbs up), (i|) (authorise|authorize) (it|that|this|the change),
    you can (make|do) it, go ahead and book, please (book|finalise|finalize|reserve) (the|my)
  # Asks for the proposal to be carried out.
  carry_out: >-
    (do|book|confirm|submit|reserve|process|sort|arrange|buy|schedule|finalise|finalize|order|pay|play|start|transfer|purchase|rent|save) (it|that|this|them),
    (book|put) (it|me|that) (in|through), make the change, set it up, go ahead, go for it, crack on, proceed,
    go ahead and book
  # The same, with one strange word to follow: "make the transfer".
  carry_out_the: >-
    (book|confirm|submit|reserve|process|make|get|buy|complete|finalise|finalize|schedule|create|purchase|play|start|rent|transfer|place) (the|my),
    (proceed|go ahead|go on|carry on|continue) with (the|my), (book|buy|reserve|confirm|purchase|order) (those|these),
    (approve|accept|agree to|agree with|do|order) the, make (that|this) (booking|reservation|appointment|payment),
    please (book|finalise|finalize|reserve) (the|my)
  # Agreement only as the whole message.
  yes_alone: >-
    y, k, ya, totally, 100 %, 10 - 4, ten four, very well, si, facts, correctamundo, i want (it|that), no doubt,
    granted, naturally, obviously, positively, for certain, sold, you are on,
    (i suppose|suppose|i guess|) (it|that) will have to be (then|)
  "no": >-
    no, negative, no way, no thanks, no thank you, no ta,
    not (really|quite|at all|yet|now|right now|exactly|that one|it|likely|for now|at the moment|at this time),
    (absolutely|definitely|certainly|of course) not, (i|) (do|would) not think so, (i would|) rather not, afraid not,
    disagree, i think not, a hard no, nothing doing, none of (those|them|these|the above),
    neither of (those|them|these), 👎, ❌, (i|) do not believe (so|that), seems not, i will pass, hell no, no chance,
    not on your (life|nelly), not for me, not a chance, not in a million years, not on, hard pass, no deal,
    that is a no, (it is|that is) a no from me, nuh uh, negatory, thumbs down, no dice,
    do not (book|confirm|submit) (it|that|this|anything) (yet|just yet|), not so fast, not just yet, not at the minute,
    wide of the mark, way off, miles off
  no_alone: n, neither, none, nothing, never
  unsure: >-
    (do|did) not (really|even|) know, no (idea|clue), not (a clue|the foggiest), (have|got) not (got|) a clue,
    not (too|to|so|really|quite|entirely|totally|very|that|completely|100|100 %|) (sure|certain|positive), unsure,
    uncertain, undecided, unaware, can not (say|tell|decide|remember|recall|be sure),
    (do not|can not) (remember|recall), forgot, forgotten, (it|that|) depends, hard to say, who knows, no knowledge,
    (have not|not) decided, yeah right, yes right, beats me, 🤷, 🤔, (do not|do not really) have (a|any) (clue|idea),
    not confident, torn, can not make (up my mind|my mind up), (could|might|may) be either, no way of knowing,
    (god|goodness|lord|heaven|christ) knows, just great, change my mind,
    (thanks|thank you|cheers|ta) (a lot|a bunch|) for (nothing|wasting|ruining|messing|making me),
    (yes|ok|fine|good|right|alright) (-|) ish, okish, yesish, (want|would like|would love|like|tempted|inclined) to say,
    wish i could (say|agree), (i am|we are) still (here|there|with you), agree that,
    yes i am still (here|there|with you), could not (tell you|say), can not tell you
  doubt: >-
    i think, i guess, maybe, perhaps, probably, possibly, might, hopefully, hmm, hm, for now, almost, nearly, mostly,
    partly, sort of, kind of, in theory, 🙄
  opinion: i (think|guess|feel)
  later: >-
    later, later on, another time, (get|come) back to you, think about it, let you know, sleep on it, in a bit,
    afterwards
  # These take back a yes that stands beside them.
  retraction: >-
    (scratch|scrap|ignore|strike|disregard) that, changed my mind, on second (thought|thoughts), second thoughts,
    tell a lie, belay that, change of (plan|plans|heart), still (thinking|deciding|checking)
  # A no that only puts the decision off.
  not_yet: not (just|) yet, yet, until, hold (off|fire)
  # Words that turn a remark beside a yes into something that needs an answer.
  concern: >-
    address, moved, changed, different, instead, only, ensure, make sure, neighbour, neighbours, next door, refund,
    first, later, earlier, before, after, until, by, tell, ask, leave, also, other, another, otherwise, except,
    apart from, rather, should, must, has to, better be, had better, (after|before) (that|then),
    (have|have got|got|need|has) to be, needs to, must be, cancellation, return, complaint, opposite, reverse
  repair: >-
    actually, sorry, oops, whoops, i (mean|meant|said), meant, or rather, correction, instead, on second thought,
    on second thoughts, second thoughts, (scratch|scrap|ignore|strike) that, my (bad|mistake|fault), changed my mind,
    change of (plan|plans|heart), make (it|that), in fact, thinking about it, come to think of it,
    should (be|have been), after all, apologies, *, typo, (i|) (meant|mean) (the|my) other,
    should have (said|put|picked|chosen|asked for|gone for|typed|written), meant to (say|put|type|write|pick),
    tell a lie, i lie, silly me, doh, d oh, my apologies, belay that, on reflection, having thought about it,
    autocorrect, fat fingers, should of (said|put|picked|been), what am i on about, what am i (saying|thinking)
  another: >-
    another, as well, aswell, also, too, (a|my|the) (second|other|next) (order|parcel|delivery|package|booking),
    one more, a new (order|booking|request), additional, separate, another one, (the|my) other one
  different: >-
    later, earlier, sooner, different, another, other, new, alternative, else, (has|have) changed,
    (i|) (meant|mean) (the|my) other, (other|new|a different) one, instead
  courtesy: >-
    please, thanks, thank you, (many|much) thanks, thanks (a lot|a bunch|a million|again|so much|very much),
    thank you (so|very) much, cheers, ta, ta very much,
    (thanks|thank you|cheers|ta|many thanks) (so much|very much|a lot|again|) for, no rush, no hurry,
    (much|) appreciated, appreciate (it|that|your help), much obliged, (kind|best|) regards, best wishes, all the best,
    take care, bye, goodbye, bye bye, cheerio, see you, see you then, hi, hello, hey, hiya, heya, yo,
    (hi|hello|hey) there, kindly, you are a (star|legend|lifesaver|gem), legend,
    (you have been|) (very|so|really|most) helpful, you too, x, xx, xxx, xo,
    if (possible|poss|you can|you could|you would|you like|you please|that is ok|that is alright|that is possible|you do not mind|at all possible),
    🙏, thanks a (ton|heap|mil), dear (sir|sirs|madam|team|sir or madam|sir / madam), to whom it may concern,
    yours (sincerely|faithfully|truly), ay up, ey up, eyup, ayup, alright there, howdy, wotcha, greetings, ta ra, tara,
    ta ta, toodles, ttfn, laters, diolch, nice one thanks, much love, god bless, bless you, thanks in advance, tia,
    (i|) (should|would) be (most|very|) (obliged|grateful),
    (hi|hello|hey|hiya|dear) (team|support|people|all|everyone|customer (service|services)),
    (that is|that will be) (all|everything|it) for today
  thanks: thanks, thank you, many thanks, cheers, ta, thank you (so|very) much, thanks (a lot|again|so much|very much)
  plea: please
  # What follows these is small talk.
  thanks_for: >-
    (thanks|thank you|cheers|ta|many thanks) (so much|very much|a lot|again|) for,
    (sorry|apologies) (for|about|to be|to mess|to bother|to keep), how are you, (most|very|so|) grateful for
  sign_off: >-
    (kind|best|) regards, best wishes, many thanks, yours (sincerely|faithfully), regards, yours, yours truly
  kiss: x, xx, xxx, xo
  # These hide any value inside them.
  greeting: >-
    good (morning|afternoon|evening|day|night),
    (have|enjoy) (a|the|your) (good|nice|lovely|great|wonderful|) (day|one|weekend|evening|night|morning|afternoon),
    (hi|hello|hiya|hey) (and|) good (morning|afternoon|evening), top of the morning,
    (enjoy|have a (good|nice|lovely|great)) (the|) rest of (the|your) (day|week|weekend|evening|morning|afternoon),
    have a (fab|brilliant|smashing|cracking|grand|pleasant|blessed|happy|super) (day|one|weekend|evening|morning|afternoon|monday),
    happy monday
  idiom: >-
    (that|this|the|which|other|wrong|right|new|same|another|any|each|every|a different|nice|no) one, one more,
    one (way|- way), one of (them|those|these|my|your|the), one (thing|question), first (of all|time|class|choice),
    at first, second thought, on second (thought|thoughts), second (choice|thoughts), 100 %, 24 / 7,
    (one|two|three|four|five|1|2|3|4|5) (-|) (star|stars), (second|third|2nd|3rd|fourth|4th) time,
    (had|got|was|were) (it|) right (the|) first (time|go), (that is|that will be) (all|everything|it) for today,
    quit (my|his|her|the) job, human resources
  place: >-
    (the|) (first|second|third|fourth|fifth|1st|2nd|3rd|4th|5th|last|top|bottom|middle|final|earliest|soonest|latest|earlier|later) (one|option|choice),
    (option|choice) (1|2|3|4|5|one|two|three|four|five), the (latter|former),
    (whichever|whatever) is (the|) (soonest|earliest|first|latest|last)
  place_noun: "option, choice, number, #, one"

  # ---- Moves. An `_alone` phrase counts only in a clause that says nothing else.
  cancel: >-
    cancel, abort, abandon, terminate, discontinue, forget (it|about it|the whole thing|i asked|all this|this),
    (leave|keep) (it|things|everything|the delivery|my delivery|the order) (as|how|where|the way) (it|they) (is|was|are|were),
    (leave|keep) (it|) as is, leave it (alone|be), do not (move|reschedule|rearrange) (it|anything),
    call (it|the whole thing) off, (give|giving) up, scrap (it|the whole thing),
    (do not|no longer) (want|need|wish) to (move|change|reschedule|rearrange|continue|do this|go ahead|carry on|proceed),
    no need to (move|reschedule|rearrange),
    (do not|no longer) (want|need) (it|this) (moved|moving|changed|changing|rescheduled|anymore|any more),
    do not continue,
    (keep|stick with|stick to) (the|my) (original|existing|current) (delivery|booking|appointment|arrangement),
    knock (it|this) on the head,
    (bin|ditch|drop|shelve|abandon|scrap) (it all|the (whole|entire) (thing|lot|idea)|the (request|change|idea)),
    (sack|bin) (it|this) off, pull the plug, (more|too much) (trouble|hassle|faff|bother) than it is worth,
    not worth the (hassle|bother|faff|trouble),
    (leave|keep) (things|everything|the delivery|my delivery|the order|the booking) (alone|be|unchanged),
    leave well alone, let (it|the delivery) stand, call it (quits|a day), (pack|jack) (it|this) in, i am out of here,
    (withdraw|retract) (my|the) request,
    (does|do) not need (moving|changing|to move|to be moved) (now|after all|any more|anymore|),
    knock (the|this) whole thing on the head, (forget|scrap|abandon) the (change|move|reschedule|rescheduling|request)
  cancel_alone: >-
    stop, quit, exit, halt, cease, end, leave it, drop it, forget that, sod (it|this), stuff it,
    do not worry (about it|), not interested, no longer needed, unsubscribe, stop (it|talking|this), never mind,
    (do not|will not) bother, can not be (bothered|arsed), no need (now|any more|anymore), scrap (it|this),
    (be|get it) cancelled, i am done, stop doing that, cba
  # These cancel, unless they could be about a value that was just given.
  keep: >-
    (leave|keep) (it|things|everything|the delivery|my delivery|the order) (as|how|where|the way) (it|they) (is|was|are|were),
    (leave|keep) (it|) as is, leave it (alone|be|), keep (it|that|that one|this one|it the same), never mind,
    forget (it|that)
  same: same, same (one|number|day|date|time), (this|the current|current) (one|number), no change
  start_over: >-
    (start|begin) (it|this|all|) (over|again|afresh|fresh|anew),
    (start|begin|starting|again|back) (from|at|to) (the|) (beginning|start|scratch|top), from scratch, restart,
    re - start, starting (over|again), (clear|wipe|reset) (it all|everything|all that|the lot), fresh start,
    back to square one, (go|take it|try|do it|go again|take this) from the (top|beginning|start),
    (clean|blank|fresh) (slate|sheet|page), wipe (it|the slate|that lot|this),
    (go|rewind|right) back to the (beginning|start|top), back to the drawing board,
    redo (it all|the lot|everything|the whole thing), clear the (form|decks|details), erase (it all|everything)
  start_over_alone: reset
  person: >-
    (real|actual|live|proper) (person|human|people|agent), human being, transfer me,
    someone (real|to call me|to ring me), someone (call|ring|phone) me,
    (flesh and blood|living|breathing|human) (person|being|human), flesh and blood,
    (someone|anyone|something|a person) with a (pulse|brain|heartbeat), (organ|the organ) grinder, whoever is in charge,
    (someone|person) in charge, one of your (staff|team|colleagues|people|agents|advisors|humans), escalate,
    (put|pass|transfer|connect|hand) me (through|over|onto|on to|to|with), pass me on
  # A person when named alone, wanted, or spoken to.
  staff: >-
    human, agent, operator, advisor, adviser, representative, rep, manager, supervisor,
    customer (service|services|support|care), (member of|) staff, live chat, support, colleague, humans, agents,
    advisors, employee, call centre, helpdesk, help desk, complaints (team|department)
  # A person only when spoken to.
  anyone: person, someone, anyone, people, team
  talk: >-
    (speak|talk|chat|speaking|talking) (to|with|), get me, deal with, through to, (a|have a) (quick|) (word|chat) with
  wait: >-
    (one|1|a|just a|two|2|half a|wait a|hang on a) (sec|secs|second|seconds|moment|mo|min|mins|minute|minutes|tick|ticks|jiffy),
    (hang|hold) on, bear with (me|), bare with (me|), hold (up|fire|your horses),
    give me (a few|a couple of|five|5|ten|10) (mins|minutes|secs|seconds),
    (let me|i will|i will just|need to|have to|going to|let me just) (go and|go|) (check|look|see|find|grab|ask|think|have a look|have a think|dig|double check),
    brb, be right back, (just|am) (checking|looking|finding it), let me (speak|talk) to my, gimme a sec, hang fire,
    (2|two) (mins|secs), (looking|searching) for (it|the email), fetching it,
    (give|allow) (me|us) (a|one|two|a few|a couple of|five|ten) (sec|secs|second|moment|mo|min|mins|minute|minutes|tick|ticks),
    two (shakes|ticks), half a (mo|tick|sec|minute), hang about, hang tight, sit tight, hold the (line|phone), haud on,
    (back|be back|be with you|with you) in (a|two|2|five|5|ten|10) (sec|secs|mo|min|mins|minute|minutes|tick|ticks|jiffy|moment),
    stay (there|on the line), do not go (anywhere|away), will not be (long|a (sec|minute|moment|tick|mo)),
    (someone|there is someone) (is|) at the door,
    let me (get|put on|fetch) my (glasses|specs|diary|calendar|phone|laptop),
    (let me|i will|need to|going to) (just|) (run it (by|past)|consult|nip|fish|pull up|open|dig out)
  wait_alone: wait, sec, moment, checking, hold
  repeat: >-
    repeat, (say|send|ask) (that|it|me|) (again|one more time|once more), come again, pardon, beg your pardon,
    what (did|do) you (just|) (say|ask|mean), what was (that|the question|that again),
    did not (quite|) (catch|hear|get that|understand), (can|could|do) not (hear|understand|follow),
    run (that|it) (by|past) me, rephrase, what are you asking, repeated, restate, say that over,
    ask (me|) the question again, (tell|ask) me (again|once more|one more time), what was that again,
    one more time the question, (the|) question (again|one more time|once more),
    (say|ask|write|type|send|explain) (it|that|this|the question) (again|slower|slowly|more slowly|more simply|in english|in plain english),
    say again, (missed|did not see|lost) (that|the question|your (last|) message|what you (said|asked)),
    what (were|was it|did) you (asking|asked|saying|wanted|want|need|needed),
    what are you (on about|after|talking about), (you have|) lost me, what was the last (bit|thing),
    to say that (again|once more), resend, re - send
  repeat_alone: >-
    what, eh, huh, you what, say what, again, one more time, once more, excuse me, what do you (need|want), louder
  # With a question mark and nothing else.
  pardon: sorry, hmm, hm
  recap: >-
    recap, summary, summarise, summarize, what (have|do) (you|we) (got|have), what (you|we) have (got|so far|down),
    what (have|did) i (said|say|told|tell|given|give|chosen|choose|picked|pick|put|booked|book|ask for),
    read (it|that|them|everything|the details|) back, where (are|were) we, what details, remind me,
    (go over|run through|go through) (it|that|the details|everything), so far,
    (what|which) (day|date|time|order|number|order number|phone number|slot) (did i|have i|have you|do you have|did we|have we),
    what is (booked|down), (what|which) (order|parcel|day|date|number) (is|was) (this|that),
    what have i got (booked|down), where (had|have|did) (we|i) (got|get) (up|) to, where (are|were) we (up to|at),
    how far (had|have|did) (we|i) (got|get), (lost|losing) (track|the thread|my place),
    what (have|did) you (written|write|put|noted|note|take|taken) (down|),
    what (have|did) we (agreed|agree|decided|decide|settled on|settle on|said|say), what is on the (form|system|screen),
    (tell|show) me (the|my|what) (details|you have), sum (it|that|this|) up, catch me up, refresh my memory,
    state of play, run (me|) through (it|that|what), what (information|informations|info) (do|) you have
  skip: >-
    skip, (do|would) not (really|much|) (mind|care), (does|do|will) not (really|) matter,
    not (really|too|that|) (fussed|bothered|fussy|important|picky|arsed), no (preference|pref|odds),
    any (time|day|date|slot|window), whenever, whichever, up to you, you (choose|pick|decide), your (choice|call),
    either (one|way), makes no (difference|odds), all the same (to me|), (am|are) (easy|flexible),
    leave (it|that) (blank|empty), (rather|prefer) not (to|) say, surprise me, move on, n / a, not applicable,
    not (that|) picky, any (old|) time, (no|not got a|do not have a) preference,
    (i|) would rather not (say|give (it|one|that)), do not want to (give|say|share),
    (does|do|will) not (really|) bother (me|us), either (is|would be|will be) (fine|ok|good|great),
    either (works|will do|would do|suits), six of one (and|) (half a dozen|half dozen) (of|) (the|) (other|),
    six and two threes, swings and roundabouts, much of a muchness, (could not|can not) care less,
    (do|could) not give a (monkeys|monkey is|toss|damn|stuff), no skin off my nose, neither here nor there,
    dealers choice, dealer is choice, (am|are) not (fussy|fussed|bothered), as (it comes|and when),
    (whatever|what ever|which ever|when ever) (suits|works for|is best for|is easiest for) (you|the driver|him|them),
    when ever, (toss|flip) a coin, pot luck, easy either way, (both|all) (are|is|would be) (fine|ok|good),
    both (work|suit), same difference, (is|makes) no (matter|never mind), unbothered, not bovvered,
    leave (it|that) to you, never mind (what|which|when), leave (it|that) up to you
  skip_alone: >-
    either, any, both, whatever, anything, pass, next, all day, flexible, no matter,
    (in|home|around|free|here) all day, (am|are|is|be) (in|home|around|free|here) all day, either or
  undo: >-
    undo, revert, (change|put|switch|move|swap|set|take) (it|that|them|this|) back, go back,
    back to (what|how) (it was|i had|i said|we had), (the|) previous (one|),
    (what|as|how) (it was|i had|i said|we had) before, the one before, reverse that,
    (ignore|cancel|scrap|forget|reverse) (that|the|my) last (change|correction), was right before, rewind, ctrl z,
    control z, unchange, (roll|flip|turn) (it|that) back, as you were,
    (pretend|forget) i (never|did not) (said|say) (that|anything),
    (put|change|set) (it|that) (back|) (to|) (how|as|the way|like) it was, back (how|as|the way|like) it was,
    (take|takes) that back, ctrl + z, ctrl - z, (forget|scrap|ignore) that change
  original: >-
    original,
    (keep|stick with|stick to|back to|go back to|use) (the|my) (first|1st) (one|choice|option|answer|date|day|time|order|number|),
    what i (first|originally) (said|had|asked for|chose),
    (what|one|day|date|time) i (said|gave|gave you|chose|picked|had) (first|originally|at first|to begin with|at the start),
    first (one|date|day|time) i (said|gave), (the|my|) first (date|day|time) was (better|best|fine|right|ok),
    (my|the) (first|initial) (instinct|thought|idea|pick),
    (what|the one|the day) (i|we) (started|began) (with|off with),
    as (it was|i had it|i said) (at first|originally|to (start|begin) with|in the first place),
    what i (said|had|asked for|picked|chose) in the first place, (the|my) initial (one|choice|date|day|time|answer),
    (had|got|was|were) (it|) right (the|) first (time|go),
    (what|one|day|date|time|order|number) i (originally|first|initially) (said|gave|gave you|chose|picked|had|asked for|wanted|put)
  back: back
  put: put, set, take
  # Says that the customer lacks a value, so naming its slot does not reopen it.
  lacking: find, lost, have, got, know, see, remember

  # ---- Words that carry no meaning here, so that a word in no class is known to carry some.
  filler: >-
    be, being, get, got, gets, me, us, them, him, your, yours, mine, with, by, up, then, now, well, oh, ah, ahh, ooh,
    um, umm, er, erm, uh, ugh, argh, so, very, much, really, quite, pretty, too, all, everything, anything, something,
    thing, things, bit, lot, still, anyway, again, already, even, here, one, ones, some, any, more, most, such, than,
    way, else, over, down, off, round, sounds, sound, looks, look, seems, seem, mate, pal, love, hun, bud, buddy, sir,
    madam, boss, man, dear, guys, folks, chief, duck, lol, haha, ffs, omg, bloody, flipping, fucking, damn, god, christ,
    for (god|gods|goodness|christ|fuck|fucks) (is|) sake, honestly, seriously, obviously, literally, basically,
    unfortunately, sadly, afraid, totally, completely, nicely, finally, at last, tbh, btw, fyi, you know what,
    tell you what, details, detail, info, information, answer, stuff, th, st, nd, rd,
    (last|this|next|every|each|in|on|about|long) time, (the other|every) day, these days, day, time, times, week,
    instead, sometime, some time, ish, say, said so, ahead, done, go, going, driver, courier, myself, as well, help,
    let, to me, for me, by me, with me, for us, enough, exact, same, request, plan, task, command, process, action,
    anymore, any more, whole, need be, yet, further, fully, simply, certainly, ever, truly, response, statement, reply,
    either way, at all, whatsoever, minute, after all, for once, hey ho, oh well, yay, phew, wow, hooray, mmm, mm, sigh,
    blimey, crikey, bugger, shit, fuck, hell, jesus, wtf, sweetheart, darling, pet, bro, bruv, m, babe, lad, kind,
    kindly, by then, how many (more|) times, ever so much, muchly, anyhow, as i said, like i said, for the love of god,
    i suppose, i reckon, to be (in|at), what you (just|) said, i believe, appears, appear, seem to be, seems to be,
    i would say, understood, understand, heard, friend, entirely, definitely, highly, incredibly, extremely, described,
    listed, stated, above, mentioned, asked, requested, confirmation, options, choice, idea, news, job, maam, miss,
    heck, definite, resounding, big, certain, arrangement, arrangements, from me, every, s, luv, dearie, ducky, sweetie,
    petal, babes, bab, lass, my (love|lovely|lover|dear|friend|man|good man|darling), me (duck|old mucker|lover),
    old (chap|bean|boy), hen, hinny, marra, butt, chuck, cocker, mucker, fella, geezer, guv, guvnor, squire, sunshine,
    treacle, poppet, fam, dude, big man, our kid, matey, chum, innit, mun, och, ach, eee, ee, aw, aww, cor, gosh, golly,
    strewth, bleeding, blooming, sodding, effing, frigging, ruddy, proper, lmao, hehe, ha, hah, tbf, ngl, imo,
    to be (honest|fair), (at|on) (this|my|our) end, this end, for (petes|pete is|heavens|heaven is|pitys|pity is) sake,
    for crying out loud, (for|) the (last|third|3rd|fourth|hundredth|millionth|umpteenth) time, about time,
    at long last, always, generally, comma, full stop, exclamation mark, send message,
    (the|) (back end|start|beginning|middle|end) of, miles, loads, far, heaps, out of, (year|month|yr) old,
    informations, thank (god|goodness|heavens|christ), hallelujah, (most|very|so|) grateful, m8,
    one (more|other|last) thing, another thing, how many (more|) questions, (the|my) last change, promise, i promise,
    so glad, glad, i am (fine|ok|good|alright|well) (thanks|thank you|ta), indeedy, a treat, smiley face, over and out,
    no ifs (no|or) buts, (long|took long) enough, (read|misread) (it|that) wrong, misread (it|that), what am i on about,
    what am i (saying|thinking)
