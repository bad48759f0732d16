# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "funeral on the due day, opening with everything"
  turns:
    - user: "Hello sorry to be a nuisance but we have a funeral in Leeds on Wednesday and wont be back till late, could order 48312 come Friday morning instead. Thank you, Maureen"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-09", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "nurse opens straight off a night shift"
  turns:
    - user: "just got in off nights so excuse the typing, need my delivery shifting to thurs afternoon"
      slots: {order_id: null, delivery_date: "2026-10-08", time_window: "afternoon"}
      asks: "order_id"
    - user: "its 48213 according to the app"
      slots: {order_id: "WG-48213"}
      asks: "confirmation"

- name: "polite learner of english opens formally"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "Dear Sir or Madam, I am having order WG-51007. Kindly to change the delivery on 14 October because I am in other city until 12 October"
      slots: {order_id: "WG-51007", delivery_date: "2026-10-14"}
      asks: "time_window"

- name: "opening pasted from the dispatch email"
  turns:
    - user: "\"Your order WG-48990 was placed on 26 September and is on its way\" - got this off you, I need a different delivery day"
      slots: {order_id: "WG-48990", delivery_date: null}
      asks: "delivery_date"

- name: "builder opens in three lines"
  turns:
    - user: "48312\nneeds moving\nsat am"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-10", time_window: "morning"}
      asks: "confirmation"

- name: "furious opening about two missed slots"
  turns:
    - user: "TWICE now your driver has not shown up. I took Friday off work for NOTHING. Rebook 48213 for the 13th"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-13"}
      asks: "time_window"

- name: "opening greeting with a pet story"
  turns:
    - user: "Morning! Dog's at the vets so all a bit mad here, any chance of rearranging my parcel x"
      slots: {order_id: null, delivery_date: null, time_window: null}
      asks: "order_id"

- name: "dictated opening with spoken punctuation"
  turns:
    - user: "hi there comma I need to change the delivery for order 48312 to Tuesday the 20th of October full stop"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-20"}
      asks: "time_window"

- name: "daughter opens for her dad with his number"
  sender: "whatsapp:+447700900123"
  turns:
    - user: "Hiya im sorting this for my dad, can u move 48213 to weds morning and have the driver text him on 07700 900731"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-07", time_window: "morning", contact_phone: "+447700900731"}
      asks: "confirmation"

- name: "opening gives only a day that is no good"
  turns:
    - user: "got a delivery coming thursday and nobody's going to be home, what do I do to change it"
      slots: {delivery_date: null}
      asks: "order_id"

- name: "student opens in shorthand"
  turns:
    - user: "yo cn u mve my delivery 2 fri pls ordr 48990"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "opening with house number and price"
  turns:
    - user: "The £249 sideboard going to 14 Albion Road, order no. 48312, I'd like to rearrange delivery on that please"
      slots: {order_id: "WG-48312", delivery_date: null}
      asks: "delivery_date"

- name: "opening asks for a sunday after church"
  turns:
    - user: "We get back from church about 12 so please could you rearrange WG-48213 for this Sunday"
      slots: {order_id: "WG-48213", delivery_date: null}
      says: ["Sunday 11 October"]
      asks: "delivery_date"

- name: "opening wants wednesday where the van does not go"
  turns:
    - user: "alright, swap 48990 over to wednesday morning for us would you"
      slots: {order_id: "WG-48990", delivery_date: null, time_window: "morning"}
      asks: "delivery_date"

- name: "opening to bring the delivery forward"
  turns:
    - user: "Fridge has packed up completely so can the new one be brought forward to tomorrow?? Order is 48213"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-06"}
      asks: "time_window"

- name: "opening with reschedule badly spelt"
  turns:
    - user: "i nead to reshedual my delivary"
      asks: "order_id"
      status: "active"
    - user: "order numer is 48312"
      slots: {order_id: "WG-48312"}
      asks: "delivery_date"

- name: "opening with a gift and a birthday date"
  turns:
    - user: "It's my wife's 60th on the 17th so I want order 48312 delivered on the 15th when she's at work"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-15"}
      asks: "time_window"

- name: "second customer opens with her neighbours order"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "please change delivery of 48213 to friday afternoon its next doors"
      slots: {order_id: null, delivery_date: "2026-10-09", time_window: "afternoon"}
      asks: "order_id"

- name: "opening that is all apology"
  turns:
    - user: "so sorry, completely my fault, I double booked myself and have to put my delivery back a bit"
      slots: {order_id: null, delivery_date: null}
      asks: "order_id"
      status: "active"

- name: "opening on the last bookable day"
  turns:
    - user: "Moving house and don't get the keys til 30 Oct, so push WG48312 back to 2 Nov, morning if poss"
      slots: {order_id: "WG-48312", delivery_date: "2026-11-02", time_window: "morning"}
      asks: "confirmation"

- name: "opening with saturday afternoon after football"
  turns:
    - user: "lads got footy first thing so can 48213 be rearranged for saturday afternoon"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-10", time_window: null}
      says: ["full"]
      asks: "time_window"

- name: "opening with a cost question ahead of the request"
  turns:
    - user: "Quick q before I do anything, would I get charged for changing the day on order 48990"
      says: ["is free"]
      bookings: 0
    - user: "lovely, in that case I want to rearrange it"
      slots: {order_id: "WG-48990"}
      asks: "delivery_date"

- name: "order number beside a card ending"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "paid on the visa ending 6621 and the order ref is 48312"
      slots: {order_id: "WG-48312"}
      asks: "delivery_date"

- name: "order number with digits swapped then fixed"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48231 no hang on fat fingers 48213"
      slots: {order_id: "WG-48213"}
      asks: "delivery_date"

- name: "order read out with spaces"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "the email says WG 48 990"
      slots: {order_id: "WG-48990"}
      asks: "delivery_date"

- name: "one order already arrived and one has not"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48213 turned up fine on saturday, its 48312 im on about"
      slots: {order_id: "WG-48312", delivery_date: null}
      asks: "delivery_date"

- name: "customer unsure which of two orders"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "ive got two emails here its either 48213 or 48990"
      slots: {order_id: null}
      asks: "order_id"
    - user: "the 48990 one, just checked"
      slots: {order_id: "WG-48990"}
      asks: "delivery_date"

- name: "order with one digit too many"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "Says WG-483122 on this bit of paper"
      slots: {order_id: null}
      says: ["digits"]
      asks: "order_id"
    - user: "sorry pressed it twice WG-48312"
      slots: {order_id: "WG-48312"}
      asks: "delivery_date"

- name: "dictated order with double nine"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "it's four eight double nine zero"
      slots: {order_id: "WG-48990"}
      asks: "delivery_date"

- name: "deleted email leads to the suggested order"
  start: ["move my delivery to thursday morning"]
  turns:
    - user: "think i binned the email tbh"
      slots: {order_id: null}
      says: ["WG-48213"]
      asks: "order_id"
    - user: "ah yeah thatll be the one"
      slots: {order_id: "WG-48213"}
      asks: "confirmation"
      bookings: 0

- name: "suggested order is too recent"
  start: ["move my delivery to tuesday afternoon", "no idea"]
  turns:
    - user: "nah mine was before that, found it now 48990"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-06"}
      asks: "confirmation"
      bookings: 0

- name: "suggested order refused with no other"
  start: ["move my delivery to friday morning", "no idea"]
  turns:
    - user: "No that's the kettle, not that one"
      slots: {order_id: null}
      status: "handed_over"
      bookings: 0

- name: "fetching glasses costs nothing"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "bear with me love I need to find my glasses"
      never_says: ["Is it WG"]
      asks: "order_id"
    - user: "Right here we are 48213"
      slots: {order_id: "WG-48213"}
      asks: "delivery_date"

- name: "shift rota with one day off"
  start: ["move order 48213"]
  turns:
    - user: "im on earlies tues weds and thurs but friday im off"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "only home one day as a statement"
  start: ["move order 48312"]
  turns:
    - user: "The only day theres anybody in is Saturday"
      slots: {delivery_date: "2026-10-10"}
      asks: "time_window"

- name: "holiday dates before the wanted day"
  start: ["move order 48213"]
  turns:
    - user: "we fly out on the 9th and land back on the 18th so lets say the 20th"
      slots: {delivery_date: "2026-10-20"}
      asks: "time_window"

- name: "autocorrect gives fridge for friday"
  start: ["move order 48312"]
  turns:
    - user: "Fridge"
      slots: {delivery_date: null}
      asks: "delivery_date"
    - user: "*Friday, bloody phone"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "thursday with letters swapped"
  start: ["move order 48990"]
  turns:
    - user: "thrusday wud be gd"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "weekday of next week placed after"
  start: ["move order 48213"]
  turns:
    - user: "cant do anything this week, wednesday next week suits"
      slots: {delivery_date: "2026-10-14"}
      asks: "time_window"

- name: "date written out in words"
  start: ["move order 48312"]
  turns:
    - user: "The twenty-second of October would suit us nicely, thank you."
      slots: {delivery_date: "2026-10-22"}
      asks: "time_window"

- name: "dotted british date"
  start: ["move order 48213"]
  turns:
    - user: "12.10.26 pls"
      slots: {delivery_date: "2026-10-12"}
      asks: "time_window"

- name: "a week tomorrow for a plasterer"
  start: ["move order 48312"]
  turns:
    - user: "plasterers not done yet so better make it a week tomorrow"
      slots: {delivery_date: "2026-10-13"}
      asks: "time_window"

- name: "partner's day overruled"
  start: ["move order 48213"]
  turns:
    - user: "Gary said tuesday but he never checks the calendar, we need thursday"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "two days equally good then one chosen"
  start: ["move order 48312"]
  turns:
    - user: "easy either way between wed or sat whichever"
      slots: {delivery_date: null}
      asks: "delivery_date"
    - user: "go wed then"
      slots: {delivery_date: "2026-10-07"}
      asks: "time_window"

- name: "weekday and number disagree from a wall calendar"
  start: ["move order 48213"]
  turns:
    - user: "Ive put Tuesday 14th on the calendar so that please"
      slots: {delivery_date: null}
      says: ["Tuesday 13", "Wednesday 14"]
      asks: "delivery_date"
    - user: "oh silly me the Tuesday"
      slots: {delivery_date: "2026-10-13"}
      asks: "time_window"

- name: "only says when the hospital appointment is"
  start: ["move order 48312"]
  turns:
    - user: "well ive got the hospital on thursday so thats out"
      slots: {delivery_date: null}
      asks: "delivery_date"

- name: "same day demand is too soon"
  start: ["move order 48213"]
  turns:
    - user: "Im sat here now so just bring it today"
      slots: {delivery_date: null}
      asks: "delivery_date"
      status: "active"
    - user: "fine. tomoz."
      slots: {delivery_date: "2026-10-06"}
      asks: "time_window"

- name: "after the kitchen refit is too far"
  start: ["move order 48312"]
  turns:
    - user: "kitchen wont be ready for ages, 19 November?"
      slots: {delivery_date: null}
      says: ["19 November"]
      asks: "delivery_date"
    - user: "ok whats about 29th oct"
      slots: {delivery_date: "2026-10-29"}
      asks: "time_window"

- name: "dictated dithering over the day"
  start: ["move order 48990"]
  turns:
    - user: "erm let me think Tuesday no I've got the dentist Tuesday make it Friday"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "french speaker gives day and window"
  start: ["move order 48213"]
  turns:
    - user: "For me it is possible only the thursday, in the afternoon please"
      slots: {delivery_date: "2026-10-08", time_window: "afternoon"}
      asks: "confirmation"

- name: "school run then free until noon"
  start: ["move order 48312 to friday"]
  turns:
    - user: "once ive dropped the kids off im home all morning"
      slots: {time_window: "morning", delivery_date: "2026-10-09"}
      asks: "confirmation"

- name: "night worker asleep early in the day"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "please god not the morning I sleep till 1, afternoon"
      slots: {time_window: "afternoon", delivery_date: "2026-10-08"}
      asks: "confirmation"

- name: "clock time with ish"
  start: ["move order 48990 to tuesday"]
  turns:
    - user: "3ish would be ideal"
      slots: {time_window: "afternoon", delivery_date: "2026-10-06"}
      asks: "confirmation"

- name: "window is before lunch"
  start: ["move order 48312 to wednesday"]
  turns:
    - user: "get it here before lunch if you can"
      slots: {time_window: "morning"}
      asks: "confirmation"

- name: "afternoon misspelt by a pensioner"
  start: ["move order 48213 to monday"]
  turns:
    - user: "AFTERNON PLEASE DEAR"
      slots: {time_window: "afternoon", delivery_date: "2026-10-12"}
      asks: "confirmation"

- name: "working from home so any window"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "wfh that day so makes no odds to me"
      slots: {time_window: null}
      skipped: ["time_window"]
      asks: "confirmation"

- name: "skipped window filled after remembering yoga"
  start: ["move order 48213 to friday"]
  turns:
    - user: "not fussed really"
      skipped: ["time_window"]
      asks: "confirmation"
    - user: "ooh wait ive got yoga, has to be the afternoon"
      slots: {time_window: "afternoon"}
      skipped: []
      asks: "confirmation"
      bookings: 0

- name: "this morning is only when the text came"
  start: ["move order 48312 to friday"]
  turns:
    - user: "your text this morning never mentioned picking a time"
      slots: {time_window: null, delivery_date: "2026-10-09"}
      bookings: 0

- name: "full saturday window accepted grudgingly"
  start: ["move order 48213 to saturday"]
  turns:
    - user: "pm"
      slots: {time_window: null}
      says: ["full"]
      asks: "time_window"
    - user: "typical. suppose itll have to be morning"
      slots: {time_window: "morning", delivery_date: "2026-10-10"}
      asks: "confirmation"

- name: "offered day picked by the middle place"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "middle one"
      slots: {delivery_date: "2026-10-07"}
      asks: "time_window"

- name: "offered day picked by its number in the month"
  start: ["move order 48990", "dunno"]
  turns:
    - user: "the 9th out of those"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "none of the offered days and a later one given"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "none of them work im offshore, home on the 19th so do the 21st"
      slots: {delivery_date: "2026-10-21"}
      asks: "time_window"

- name: "suggested day taken with a shrug"
  start: ["move order 48312 to the afternoon", "dunno", "ugh"]
  turns:
    - user: "yeah go on then that'll do"
      slots: {delivery_date: "2026-10-06", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "vague answers walk down the date ladder"
  start: ["move order 48213"]
  turns:
    - user: "depends on my rota really"
      slots: {delivery_date: null}
      says: ["Tuesday 6"]
      asks: "delivery_date"
      reworded: true
    - user: "boss still hasnt put it up"
      slots: {delivery_date: null}
      asks: "delivery_date"
      reworded: true
    - tap: "Yes"
      slots: {delivery_date: "2026-10-06"}
      asks: "time_window"
      bookings: 0

- name: "day corrected while asked for the window"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "scrap tuesday the boiler mans coming, can we do weds"
      slots: {delivery_date: "2026-10-07"}
      says: ["Tuesday 6 October", "Wednesday 7 October"]
      asks: "time_window"

- name: "wrong parcel noticed mid form"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "oh bum ive given you the lamp, the wardrobe is 48312"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "change taken back after a call from mum"
  start: ["move order 48312 to thursday", "actually friday"]
  turns:
    - user: "ignore that last message, put it back how it was"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "asks about a charge with suspicion"
  start: ["move order 48213"]
  turns:
    - user: "and how much are you going to sting me for this"
      slots: {delivery_date: null}
      says: ["is free"]
      asks: "delivery_date"

- name: "asks for the question again on a cracked screen"
  start: ["move order 48312 to friday"]
  turns:
    - user: "sorry cleared the chat by accident what did you just ask me"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"
      skipped: []

- name: "wants a recap after the school gate"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "lost track sorry, where had we got up to"
      says: ["WG-48990", "Thursday 8 October"]
      asks: "time_window"

- name: "neighbour will take it in so no change needed"
  start: ["move order 48213"]
  turns:
    - user: "actually dont worry about it, next door says she'll take it in so no need to move anything"
      status: "cancelled"
      bookings: 0

- name: "sick of robots"
  start: ["move order 48312 to friday"]
  turns:
    - user: "ive had enough of typing to a machine get me someone with a pulse, an actual person"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-09"}
      status: "handed_over"
      bookings: 0
    - user: "still waiting"
      silent: true
      status: "handed_over"

- name: "muddled customer wants a clean slate"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "Ive made a right mess of this can we go back to the beginning and do it all again"
      slots: {order_id: null, delivery_date: null}
      asks: "order_id"

- name: "consent with thanks and a kiss"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "Yes thats lovely thankyou so much for your help x"
      status: "submitted"
      bookings: 1

- name: "consent from a tradesman"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "spot on mate get it booked"
      status: "submitted"
      bookings: 1

- name: "consent with a slipped finger"
  start: ["move order 48990 to tuesday morning"]
  turns:
    - user: "yez pleaae"
      status: "submitted"
      bookings: 1

- name: "consent through gritted teeth"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "Yes. Finally. Only took ten minutes"
      status: "submitted"
      bookings: 1

- name: "consent saying nothing needs changing"
  start: ["move order 48312 to wednesday afternoon"]
  turns:
    - user: "nothing to change, thats all correct"
      status: "submitted"
      bookings: 1

- name: "consent in careful second language"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "Yes all informations are correct, you can proceed it"
      status: "submitted"
      bookings: 1

- name: "consent that cannot wait for the sofa"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "yesss cant wait, been sitting on deckchairs for a month 😂"
      status: "submitted"
      bookings: 1

- name: "consent that repeats the date as a number"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "the 9th it is, confirmed"
      slots: {delivery_date: "2026-10-09"}
      status: "submitted"
      bookings: 1

- name: "consent with a reason naming the old day"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "yes please, much better than wednesday was"
      slots: {delivery_date: "2026-10-09"}
      status: "submitted"
      bookings: 1

- name: "agrees only if it is carried upstairs"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "yeah as long as they bring it up to the 3rd floor"
      slots: {delivery_date: "2026-10-08"}
      bookings: 0

- name: "agrees pending the husband"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "looks ok but dont put it through till ive spoke to Dave"
      bookings: 0
      status: "active"
    - user: "right he's happy, go for it"
      status: "submitted"
      bookings: 1

- name: "yes followed by a new day without a but"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "yes great oh no wait its parents evening do thursday"
      slots: {delivery_date: "2026-10-08", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "sarcastic yeah right"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "yeah right, like it'll actually turn up"
      bookings: 0

- name: "ok is only an acknowledgement before checking"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "ok let me just have a look at my diary"
      bookings: 0
      asks: "confirmation"

- name: "correct is about the order only"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "order number's correct, day isnt"
      slots: {order_id: "WG-48312"}
      bookings: 0
      asks: "delivery_date"
    - user: "shouldve been the 16th"
      slots: {delivery_date: "2026-10-16", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "yes asked back as a question"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "if I say yes now can I still change it later"
      bookings: 0
      status: "active"

- name: "agreement with the work mobile added"
  sender: "whatsapp:+447700900123"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "All fine just use my work mobile for the driver 07700 900284"
      slots: {contact_phone: "+447700900284"}
      asks: "confirmation"
      bookings: 0
    - user: "thats the one 👍"
      slots: {contact_phone: "+447700900284"}
      status: "submitted"
      bookings: 1

- name: "agreement with a hidden change of window"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "perfect see you friday afternoon"
      slots: {time_window: "afternoon", delivery_date: "2026-10-09"}
      asks: "confirmation"
      bookings: 0

- name: "wrong friday at confirmation"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "not this friday the one after, 16th"
      slots: {delivery_date: "2026-10-16", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "shouted correction of the window"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "I NEVER SAID AFTERNOON. MORNING"
      slots: {time_window: "morning", delivery_date: "2026-10-08"}
      asks: "confirmation"
      bookings: 0

- name: "refusal then the time is named"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "nope thats not gonna work"
      says: ["change"]
      status: "active"
      bookings: 0
    - user: "its the time thats the problem"
      asks: "time_window"
      bookings: 0
    - user: "about 2 oclock"
      slots: {time_window: "afternoon", delivery_date: "2026-10-06"}
      asks: "confirmation"

- name: "day falls through at the last moment"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "ugh work have just put me on thursday so I wont be there"
      slots: {delivery_date: null}
      asks: "delivery_date"
      bookings: 0

- name: "cancelled plans are no cancellation"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "my wednesday shift got cancelled so could it come wednesday instead"
      slots: {delivery_date: "2026-10-07", time_window: "afternoon"}
      asks: "confirmation"
      status: "active"
      bookings: 0

- name: "does not want the order cancelled"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "this isnt going to cancel my order is it? i still want it"
      slots: {delivery_date: "2026-10-10"}
      status: "active"
      bookings: 0

- name: "backs out at confirmation"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "You know what leave it where it was, I don't want it moved any more"
      bookings: 0

- name: "cost checked before agreeing"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "before i agree is there any extra to pay"
      says: ["is free"]
      asks: "confirmation"
      bookings: 0
    - user: "go ahead in that case"
      status: "submitted"
      bookings: 1

- name: "yes that wants a manager first"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "yes but I want to speak to a manager before anything is booked"
      status: "handed_over"
      bookings: 0

- name: "sunday tried at confirmation"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "hmm thinking about it sunday would be easier for us"
      slots: {delivery_date: "2026-10-08"}
      says: ["Sunday 11 October", "Thursday 8 October"]
      bookings: 0

- name: "old phone is dead at confirmation"
  sender: "whatsapp:+447700900123"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "that numbers no good the phone went in the bath"
      asks: "contact_phone"
      bookings: 0
    - user: "07700900618 is my partners use that"
      slots: {contact_phone: "+447700900618"}
      asks: "confirmation"
      bookings: 0

- name: "child got hold of the phone"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "hhjjk 🦄🦄 yyyy"
      bookings: 0
      asks: "confirmation"
    - user: "sorry that was my 3 year old. Yes book it please"
      slots: {delivery_date: "2026-10-10"}
      status: "submitted"
      bookings: 1

- name: "probably is not consent"
  start: ["move order 48990 to tuesday afternoon"]
  turns:
    - user: "probably ok, not 100% yet"
      bookings: 0
      status: "active"

- name: "back to the first day after two changes"
  start: ["move order 48312 to tuesday morning", "actually thursday", "no, friday"]
  turns:
    - user: "sorry to mess you about, go with the day I originally gave you"
      slots: {delivery_date: "2026-10-06", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "different order at confirmation loses wednesday"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "right day wrong parcel, should be 48990"
      slots: {order_id: "WG-48990", delivery_date: null}
      asks: "delivery_date"
      bookings: 0

- name: "thanks after booking changes nothing"
  start: ["move order 48312 to friday morning", "yes"]
  turns:
    - user: "brill thanks have a good weekend"
      slots: {delivery_date: "2026-10-09"}
      bookings: 1
      status: "submitted"

- name: "realises the mistake just after booking"
  start: ["move order 48213 to thursday morning", "yes"]
  turns:
    - user: "argh sorry just seen I put morning, I meant afternoon"
      slots: {time_window: "afternoon", delivery_date: "2026-10-08"}
      asks: "confirmation"
      bookings: 1
    - user: "yep thats right now"
      status: "submitted"
      bookings: 2

- name: "reopened booking then left alone"
  start: ["move order 48312 to tuesday afternoon", "yes"]
  turns:
    - user: "sorry can that be wednesday"
      slots: {delivery_date: "2026-10-07"}
      asks: "confirmation"
      bookings: 1
    - user: "oh never mind, forget the change"
      says: ["Tuesday 6 October"]
      bookings: 1

- name: "another parcel after the first is booked"
  start: ["move order 48213 to friday morning", "yes"]
  turns:
    - user: "while ive got you theres a second delivery I need to rearrange as well"
      slots: {order_id: null, delivery_date: null}
      asks: "order_id"
      bookings: 1

