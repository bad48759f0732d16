# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "nurse on nights gives everything in the opener"
  turns:
    - user: "hiya im on nights till weds and will be dead to the world so could 48312 be moved to friday afternoon instead ta"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-09", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "formal letter with a sign-off"
  turns:
    - user: "Dear Sir or Madam, I write regarding order WG-48213, placed on 1st October. I should be grateful if the delivery could be rearranged for Tuesday 20th October. Yours faithfully, Mrs J Pemberton"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-20", "time_window": null}
      asks: "time_window"
- name: "learner of English has no one in the house"
  turns:
    - user: "Hello please I want change my delivery, nobody is in house. Number of order is 48990. For me is good 15 october in morning"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-15", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "shouting about two failed attempts"
  turns:
    - user: "2 TIMES YOUR DRIVER HASNT EVEN KNOCKED. REARRANGE WG48213 FOR SATURDAY MORNING"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-10", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "afternoon as a greeting in the opener"
  turns:
    - user: "Afternoon, sorry to be a pain but I need to push my wardrobe delivery back a bit"
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
      asks: "order_id"
- name: "opener pasted from the dispatch email"
  turns:
    - user: "\"Your order WG-48312 (2 items, £149.99) is on its way\" just got this, i need to change the delivery day"
      slots: {"order_id": "WG-48312", "delivery_date": null}
      asks: "delivery_date"
- name: "second customer in texting shorthand"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "hi cn u move my deliv 2 thurs pls ord no 51007 thx"
      slots: {"order_id": "WG-51007", "delivery_date": "2026-10-08"}
      asks: "time_window"
- name: "dictated opener with spoken punctuation"
  turns:
    - user: "hi comma I need to rearrange order four eight two one three for the fourteenth of October full stop thank you"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-14"}
      asks: "time_window"
- name: "opener says only when they are away"
  turns:
    - user: "were in tenerife on the 13th so the delivery needs moving, its order 48213"
      slots: {"order_id": "WG-48213", "delivery_date": null}
      asks: "delivery_date"
- name: "opener on separate lines"
  turns:
    - user: "Change of delivery\nWG-48990\nMon 19 Oct\nPM\nThanks Raj"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-19", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "not cancelling just moving in the opener"
  turns:
    - user: "i dont want to cancel my order i just need it delivering on a diffrent day"
      status: "active"
      asks: "order_id"
- name: "opener with the plasterer and a corrected order"
  turns:
    - user: "plasterers overrun so need to reshedule 48213, whoops no thats the lamp, 48312"
      slots: {"order_id": "WG-48312"}
      asks: "delivery_date"
- name: "opener asks for a Sunday after church"
  turns:
    - user: "Would it be possible to move WG-48312 to Sunday? We are usually back from church quite early"
      slots: {"order_id": "WG-48312", "delivery_date": null}
      asks: "delivery_date"
      says: ["Sunday 11 October"]
- name: "opener hands over to the lodger with a number"
  turns:
    - user: "Can we rebook 48213 for the 16th, morning. My lodger will take it in, his mobile is 07700 900271"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-16", "time_window": "morning", "contact_phone": "+447700900271"}
      asks: "confirmation"
      bookings: 0
- name: "opener with the current day and the wanted day"
  turns:
    - user: "my sofas due wednesday but ive just been called into work, any chance of monday 12th? order is 48312"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-12"}
      asks: "time_window"
- name: "opener with a daughter quoting her mother's order"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "hello im trying to change the delivery on my mums order WG-48213 to friday"
      slots: {"order_id": null, "delivery_date": "2026-10-09"}
      asks: "order_id"
- name: "opener with autocorrected delivery"
  turns:
    - user: "Need to reschedule my deliver for tomorow moring if poss"
      slots: {"delivery_date": "2026-10-06", "time_window": "morning", "order_id": null}
      asks: "order_id"
- name: "opener for half term"
  turns:
    - user: "Hi there! Totally forgot it's half term 🙈 can I shift order 48990 to the 29th? x"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-29"}
      asks: "time_window"
- name: "cost asked before anything else"
  turns:
    - user: "before i do anything do you charge for changing the date on order 48990"
      bookings: 0
      says: ["is free"]
    - user: "go on then i want to move the delivery"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "opener gives availability only"
  turns:
    - user: "I need to rearrange my delivery, 48213. The only day I'm home this week is Thursday"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-08"}
      asks: "time_window"
- name: "opener wants December"
  turns:
    - user: "house move has been put back so can you hold 48312 and deliver it on 4th december"
      slots: {"order_id": "WG-48312", "delivery_date": null}
      asks: "delivery_date"
      says: ["4 December"]
- name: "opener wants the first Monday of November"
  turns:
    - user: "please could order wg-48213 be rescheduled to mon 2 nov am, kitchen wont be ready b4 then"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-11-02", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "order number among a house number and a price"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "its the £320 chest of drawers going to 14 Alder Close, ref on the email says 48312"
      slots: {"order_id": "WG-48312", "delivery_date": null}
      asks: "delivery_date"
- name: "hunting for reading glasses"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "hang on love just need to find my glasses"
      slots: {"order_id": null}
      asks: "order_id"
    - user: "bear with me the emails still loading"
      slots: {"order_id": null}
      asks: "order_id"
      status: "active"
    - user: "right here we are WG 48990"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "handwriting misread then fixed"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "ive wrote down 48218 no hang about thats a 3 its 48213"
      slots: {"order_id": "WG-48213"}
      asks: "delivery_date"
- name: "two orders and one has already come"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48213 is fine as it is, the one I want moving is 48990"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "torn label loses a digit"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "label's ripped but I can make out WG-4831"
      slots: {"order_id": null}
      asks: "order_id"
      says: ["WG-4831"]
    - user: "ah found the receipt, ends in a 2, WG-48312"
      slots: {"order_id": "WG-48312"}
      asks: "delivery_date"
- name: "deleted email then recognises the suggested order"
  start: ["move my delivery to friday morning"]
  turns:
    - user: "i delete all my emails so havnt a clue"
      slots: {"order_id": null}
      asks: "order_id"
      says: ["WG-48213"]
    - user: "thatll be the one yeah"
      slots: {"order_id": "WG-48213"}
      asks: "confirmation"
      bookings: 0
- name: "suggested order is the wrong parcel"
  start: ["move my delivery to thursday afternoon", "no idea"]
  turns:
    - user: "nah thats the kettle, i mean the big one 48990"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-08"}
      asks: "confirmation"
      bookings: 0
- name: "unsure which of two orders is the bed"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "the bed is either 48213 or 48312 they both came thru together"
      slots: {"order_id": null}
      asks: "order_id"
      status: "active"
- name: "a week of commitments with one gap"
  start: ["move order 48213"]
  turns:
    - user: "tues ive got the dentist weds is my mums and thursday im in the office so its going to have to be friday"
      slots: {"delivery_date": "2026-10-09"}
      asks: "time_window"
- name: "back from holiday and wants the day after"
  start: ["move order 48312"]
  turns:
    - user: "We fly home on the 17th so the 19th would be ideal"
      slots: {"delivery_date": "2026-10-19"}
      asks: "time_window"
- name: "day off given as the answer"
  start: ["move order 48990"]
  turns:
    - user: "my day offs thurs"
      slots: {"delivery_date": "2026-10-08"}
      asks: "time_window"
- name: "husband checks the calendar mid sentence"
  start: ["move order 48213"]
  turns:
    - user: "put the 13th no wait Keith says thats the MOT put the 15th"
      slots: {"delivery_date": "2026-10-15"}
      asks: "time_window"
- name: "autocorrect fixed with an asterisk"
  start: ["move order 48312", "tuesday"]
  turns:
    - user: "*thursday"
      slots: {"delivery_date": "2026-10-08"}
      asks: "time_window"
      says: ["Thursday 8 October"]
- name: "two days that are equally fine"
  start: ["move order 48213"]
  turns:
    - user: "could do weds or sat, either suits"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["Wednesday 7", "Saturday 10"]
    - user: "go with the sat"
      slots: {"delivery_date": "2026-10-10"}
      asks: "time_window"
- name: "looking at last month's calendar page"
  start: ["move order 48312"]
  turns:
    - user: "Wednesday 15th October would suit us nicely"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["Wednesday 14", "Thursday 15"]
    - user: "Oh silly me. The Wednesday"
      slots: {"delivery_date": "2026-10-14"}
      asks: "time_window"
- name: "funeral rules out one day"
  start: ["move order 48213"]
  turns:
    - user: "just please not the 9th, its my uncles funeral"
      slots: {"delivery_date": null}
      asks: "delivery_date"
- name: "Friday of next week not this one"
  start: ["move order 48990"]
  turns:
    - user: "friday but next weeks one not this week"
      slots: {"delivery_date": "2026-10-16"}
      asks: "time_window"
- name: "dotted date from a European customer"
  start: ["move order 48312"]
  turns:
    - user: "I am prefer 12.10.2026 if is possible thank you"
      slots: {"delivery_date": "2026-10-12"}
      asks: "time_window"
- name: "badly spelt Saturday"
  start: ["move order 48213"]
  turns:
    - user: "saterday wud be gud"
      slots: {"delivery_date": "2026-10-10"}
      asks: "time_window"
- name: "wants it today because they are in now"
  start: ["move order 48312"]
  turns:
    - user: "well im sat here now cant you just bring it today"
      slots: {"delivery_date": null}
      asks: "delivery_date"
    - user: "fine tomoz then"
      slots: {"delivery_date": "2026-10-06"}
      asks: "time_window"
- name: "village with no Wednesday van"
  start: ["move order 48990"]
  turns:
    - user: "wednesdays are good for me so this wednesday"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["Wednesday 7 October"]
    - user: "typical. day after tomorrows no good then so do thursday"
      slots: {"delivery_date": "2026-10-08"}
      asks: "time_window"
- name: "waited in last week"
  start: ["move order 48213"]
  turns:
    - user: "I took last Thursday off unpaid for this and nobody turned up"
      slots: {"delivery_date": null}
      asks: "delivery_date"
- name: "picks the middle day offered"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "middle one pls"
      slots: {"delivery_date": "2026-10-07"}
      asks: "time_window"
- name: "refuses the offered days and names another"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "none of them im on earlies all week, have you got the 17th"
      slots: {"delivery_date": "2026-10-17"}
      asks: "time_window"
- name: "a count of children is no pick"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "its hard with 3 kids to know when ill be in"
      slots: {"delivery_date": null}
      asks: "delivery_date"
- name: "rota not out and settles for the suggestion"
  start: ["move order 48312 to the afternoon"]
  turns:
    - user: "my rota isnt out yet"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["Tuesday 6", "Wednesday 7", "Thursday 8"]
    - user: "honestly couldnt tell you"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      reworded: true
      says: ["Tuesday 6 October"]
    - user: "aye go on that'll do"
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "suggested day clashes with a hospital visit"
  start: ["move order 48213 to the morning", "dunno", "ugh"]
  turns:
    - user: "cant im at the hospital that day. friday im about"
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "school run decides the window"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "i leave for the school run at half 2 so morning is safest"
      slots: {"time_window": "morning", "delivery_date": "2026-10-08"}
      asks: "confirmation"
      bookings: 0
- name: "mornings ruled out by physio"
  start: ["move order 48312 to friday"]
  turns:
    - user: "Got physio in the morning so afternoon"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
- name: "window as a rough clock time"
  start: ["move order 48990 to tuesday"]
  turns:
    - user: "3ish would be smashing"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-06"}
      asks: "confirmation"
      bookings: 0
- name: "retired and in all day"
  start: ["move order 48213 to friday"]
  turns:
    - user: "makes no odds to me im retired, whichever"
      slots: {"time_window": null}
      skipped: ["time_window"]
      asks: "confirmation"
      bookings: 0
- name: "window given after saying any"
  start: ["move order 48312 to thursday", "I don't mind"]
  turns:
    - user: "come to think of it the baby naps in the afternoon so before lunch please"
      slots: {"time_window": "morning"}
      skipped: []
      asks: "confirmation"
      bookings: 0
- name: "Saturday after the kids' football"
  start: ["move order 48213 to saturday"]
  turns:
    - user: "after footy so like 2pm"
      slots: {"time_window": null, "delivery_date": "2026-10-10"}
      asks: "time_window"
      says: ["full"]
    - user: "ffs ok morning ill get my sister round"
      slots: {"time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "changes the day when asked the window"
  start: ["move order 48312 to wednesday"]
  turns:
    - user: "boss has just swapped my shift 🙄 scrap weds, do the 13th"
      slots: {"delivery_date": "2026-10-13"}
      asks: "time_window"
      says: ["Wednesday 7 October", "Tuesday 13 October"]
- name: "held day falls through with no replacement"
  start: ["move order 48213 to friday"]
  turns:
    - user: "oh hang on fridays out, just remembered were at a wedding"
      slots: {"delivery_date": null}
      asks: "delivery_date"
- name: "thumbs slipped on the order number"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "fat fingers, order shoulda been 48312. and mornings best"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-08", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "wants the change put back"
  start: ["move order 48312 to tuesday morning", "actually friday"]
  turns:
    - user: "ignore that last msg, put it back how it was"
      slots: {"delivery_date": "2026-10-06", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "goes round in circles to the original day"
  start: ["move order 48213 to wednesday morning", "actually thursday", "actually friday"]
  turns:
    - user: "sorry im a nightmare lol can we stick with the day i said originally"
      slots: {"delivery_date": "2026-10-07"}
      asks: "confirmation"
      bookings: 0
- name: "pensioner wants a real voice"
  start: ["move order 48990"]
  turns:
    - user: "I am 81 and cannot get on with this machine, is there somebody I can speak to please"
      slots: {"order_id": "WG-48990"}
      status: "handed_over"
      bookings: 0
    - user: "Hello are you still there"
      status: "handed_over"
      silent: true
- name: "mentions a person without asking for one"
  start: ["move order 48213"]
  turns:
    - user: "the lady i spoke to in the shop said tuesday the 13th would be ok so that one"
      slots: {"delivery_date": "2026-10-13"}
      status: "active"
      asks: "time_window"
- name: "neighbour will take it so no need"
  start: ["move order 48312 to friday"]
  turns:
    - user: "dont worry about it next door have said theyll take it in, no need to move it now"
      status: "cancelled"
      bookings: 0
- name: "cancelled plans free up a day"
  start: ["move order 48213"]
  turns:
    - user: "my hair appt got cancelled so i can do wednesday now"
      slots: {"delivery_date": "2026-10-07"}
      status: "active"
      asks: "time_window"
- name: "in a muddle and wants a clean sheet"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "ive made a right mess of this can we wipe it and go from the beginning"
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
      asks: "order_id"
- name: "suspicious about a hidden charge"
  start: ["move order 48312"]
  turns:
    - user: "ur not gonna sting me for another delivery charge are u"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["is free"]
    - user: "good. the 22nd then"
      slots: {"delivery_date": "2026-10-22"}
      asks: "time_window"
- name: "weekend surcharge question leaves the day alone"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "out of interest would a saturday cost any more"
      slots: {"delivery_date": "2026-10-07"}
      asks: "time_window"
      says: ["is free"]
- name: "distracted by the dog and lost the question"
  start: ["move order 48990 to friday"]
  turns:
    - user: "sorry dog was going mental what did you just ask me"
      slots: {"delivery_date": "2026-10-09", "time_window": null}
      asks: "time_window"
    - user: "what was the question again sorry"
      asks: "time_window"
      skipped: []
- name: "checking what has been noted"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "can you read me back what youve got down for me"
      asks: "time_window"
      says: ["WG-48312", "Tuesday 6 October"]
- name: "phone going in for repair"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "this phones going in for a new screen, can I give you a different number"
      asks: "contact_phone"
      bookings: 0
    - user: "its my work one 07700900688"
      slots: {"contact_phone": "+447700900688"}
      asks: "confirmation"
      bookings: 0
- name: "realises after booking it is the wrong week"
  start: ["move order 48312 to friday morning", "yes"]
  turns:
    - user: "oh no ive done the wrong week!! should be the 16th"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-16", "time_window": "morning"}
      asks: "confirmation"
      bookings: 1
    - user: "yes thats it now, phew"
      status: "submitted"
      bookings: 2
- name: "thanks after booking mentions the day"
  start: ["move order 48213 to thursday afternoon", "yes"]
  turns:
    - user: "brill thanks for your help see you thursday"
      slots: {"delivery_date": "2026-10-08"}
      status: "submitted"
      bookings: 1
- name: "reopens after booking then thinks better of it"
  start: ["move order 48990 to tuesday morning", "yes"]
  turns:
    - user: "sorry could it be afternoon rather than morning"
      slots: {"time_window": "afternoon"}
      asks: "confirmation"
      bookings: 1
    - user: "actually forget the change, cancel that"
      bookings: 1
- name: "consent from Yorkshire"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "aye thats grand cheers pal"
      status: "submitted"
      bookings: 1
- name: "consent with a reason attached"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "Yes please, I finish early that day so it works out well"
      slots: {"delivery_date": "2026-10-09", "time_window": "afternoon"}
      status: "submitted"
      bookings: 1
- name: "grudging consent"
  start: ["move order 48990 to tuesday morning"]
  turns:
    - user: "yes fine just get it booked ive wasted enough of my life on this"
      status: "submitted"
      bookings: 1
- name: "consent mistyped"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "yse thats corect"
      status: "submitted"
      bookings: 1
- name: "consent that says nothing needs changing"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "nothing to change there, book it in"
      status: "submitted"
      bookings: 1
- name: "consent in learner English"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "Yes all is correct, you can make it. Thank you dear"
      status: "submitted"
      bookings: 1
- name: "consent that cannot wait"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "perfect!! cant wait been sleeping on the floor for 3 weeks 😂"
      slots: {"delivery_date": "2026-10-06"}
      status: "submitted"
      bookings: 1
- name: "consent after asking the wife"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "2 secs ill run it past the wife"
      slots: {"delivery_date": "2026-10-08"}
      asks: "confirmation"
      bookings: 0
    - user: "she says thats fine so go ahead"
      status: "submitted"
      bookings: 1
- name: "consent echoing the date as a number"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "The 9th, morning, that's the one. Please confirm it"
      slots: {"delivery_date": "2026-10-09"}
      status: "submitted"
      bookings: 1
- name: "consent with an apology for the delay"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "sorry was driving. yeah all good"
      status: "submitted"
      bookings: 1
- name: "consent after a question on price"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "how much is this going to set me back"
      asks: "confirmation"
      bookings: 0
      says: ["is free"]
    - user: "oh lovely in that case yes"
      status: "submitted"
      bookings: 1
- name: "consent with a kiss and a signature"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "Thats lovely thankyou please go ahead. Maureen x"
      status: "submitted"
      bookings: 1
- name: "agreeing only if it is carried upstairs"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "yeah as long as they carry it up to the 3rd floor"
      slots: {"delivery_date": "2026-10-09"}
      bookings: 0
- name: "agreeing unless there is a charge"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "ok but only if i dont have to pay anything extra"
      bookings: 0
      status: "active"
- name: "agreeing then remembering the boiler man"
  start: ["move order 48990 to tuesday morning"]
  turns:
    - user: "yep thats fine oh bugger no the boiler mans coming make it thursday"
      slots: {"delivery_date": "2026-10-08", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "agreeing and slipping in another number"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "All correct, only get him to text my son on 07700 900832 as I never hear mine"
      slots: {"contact_phone": "+447700900832", "delivery_date": "2026-10-07"}
      asks: "confirmation"
      bookings: 0
    - user: "Yes that is his number, carry on and book it"
      slots: {"contact_phone": "+447700900832"}
      status: "submitted"
      bookings: 1
- name: "agreeing to a day that is not the one read out"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "great tuesday morning it is"
      bookings: 0
      status: "active"
- name: "sarcastic agreement"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "oh yeah brilliant because i can really take ANOTHER day off cant i"
      bookings: 0
- name: "ok as a prelude to checking"
  start: ["move order 48990 to friday afternoon"]
  turns:
    - user: "ok let me just see if i can get the time off first"
      slots: {"delivery_date": "2026-10-09"}
      bookings: 0
- name: "yes to the order but not the day"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "order numbers right, days not"
      slots: {"order_id": "WG-48312"}
      bookings: 0
      asks: "delivery_date"
    - user: "shouldve been the wednesday"
      slots: {"delivery_date": "2026-10-07", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "probably fine but not yet"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "looks ok but dont put it through yet"
      bookings: 0
- name: "yes meant for someone else"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "yes get milk and some of them yoghurts, sorry wrong chat"
      slots: {"delivery_date": "2026-10-08"}
      bookings: 0
- name: "asks whether it is already done"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "so has that gone through already or do i need to do something"
      bookings: 0
      status: "active"
- name: "blunt refusal then the time"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "nope thats not right"
      slots: {"order_id": "WG-48213"}
      bookings: 0
      status: "active"
    - user: "its the time thats wrong"
      asks: "time_window"
      bookings: 0
    - user: "needs to be after 1pm"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-06"}
      asks: "confirmation"
      bookings: 0
- name: "polite agreement swaps the order"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "Day and time are spot on but it's 48990 I'm after moving"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-09", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "fine but could it be Sunday"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "thats ok tho sunday would be better can you do that"
      slots: {"delivery_date": "2026-10-10"}
      asks: "confirmation"
      bookings: 0
      says: ["Sunday 11 October"]
- name: "moving to Saturday loses the afternoon"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "same again but on the sat"
      slots: {"delivery_date": "2026-10-10", "time_window": null}
      asks: "time_window"
      bookings: 0
      says: ["full"]
- name: "thanks but leave the delivery alone"
  start: ["move order 48990 to tuesday afternoon"]
  turns:
    - user: "thanks but on second thoughts dont move it at all, ill leave it as it was"
      status: "cancelled"
      bookings: 0
- name: "right but wants a manager first"
  start: ["move order 48312 to wednesday afternoon"]
  turns:
    - user: "the details are right but before anythings booked i want a manager, put me through"
      slots: {"delivery_date": "2026-10-07"}
      status: "handed_over"
      bookings: 0
- name: "yes starts a sentence about yesterday"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "yesterday your lot told me something completely different"
      slots: {"delivery_date": "2026-10-08"}
      bookings: 0
- name: "partner says yes but the customer does not"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "Dave says yes but im the one whos got to wait in and im not sure"
      bookings: 0
- name: "old number read back"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "dont use the 123 number thats getting cut off, 07700 900347 is the new one"
      slots: {"contact_phone": "+447700900347", "order_id": "WG-48990", "delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
- name: "scrolls up and taps the old yes"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "hmm afternoon might be safer actually can you swap it"
      slots: {"time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
    - tap: "Yes"
      slots: {"time_window": "afternoon"}
      from: 1
      asks: "confirmation"
      bookings: 0
- name: "worry about the time put as a question"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "right and what sort of time does afternoon mean exactly"
      slots: {"delivery_date": "2026-10-07", "time_window": "afternoon"}
      bookings: 0
- name: "no used as a filler before a change of two things"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "no no no i need MONDAY and in the AFTERNOON is that so hard"
      slots: {"delivery_date": "2026-10-12", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
    - user: "finally. yes"
      status: "submitted"
      bookings: 1
- name: "yes then immediately cannot"
  start: ["move order 48990 to saturday morning"]
  turns:
    - user: "yeah no i cant do saturday after all"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      bookings: 0
- name: "impatient double yes"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "yeh go for it"
      status: "submitted"
      bookings: 1
    - user: "hello?? i said yes"
      status: "submitted"
      bookings: 1
