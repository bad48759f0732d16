# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "Scottish agreement"
  turns:
    - user: "Hiya, wee change tae ma delivery, 48312 for thursday morning"
      asks: "confirmation"
      slots: {"order_id": "WG-48312"}
    - user: "aye thats grand, get it booked in"
      status: "submitted"
      bookings: 1
- name: "one word and an emoji from a student"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "perfectttt 🙌"
      status: "submitted"
      bookings: 1
- name: "consent with a moan about last time"
  start: ["move order 48990 to 13 October morning"]
  turns:
    - user: "Fine. Do it. Still cant believe nobody turned up last Tuesday"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-13"}
- name: "no objections from the office manager"
  start: ["move order 48312 to 14 October afternoon"]
  turns:
    - user: "No objections this end, please go ahead and confirm. Regards, Sandra"
      status: "submitted"
      bookings: 1
- name: "cannot wait to get the sofa"
  turns:
    - user: "omg just found out im free sat morning can 48213 come then"
      asks: "confirmation"
      slots: {"order_id": "WG-48213"}
    - user: "yesss cant wait weve been sat on deckchairs for 3 weeks"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-10"}
- name: "consent restates the date as a number"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "the 9th in the morning, yep thats the one"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
- name: "polite Indian English consent"
  turns:
    - user: "Requesting you to please reschedule order WG-48213 to 15th October, afternoon slot"
      asks: "confirmation"
      slots: {"order_id": "WG-48213"}
    - user: "Details are correct, kindly do the needful and confirm the same"
      status: "submitted"
      bookings: 1
- name: "starts with a no that means yes"
  start: ["move order 48312 to wednesday afternoon"]
  turns:
    - user: "no no thats right, leave it like that and book it"
      status: "submitted"
      bookings: 1
- name: "consent mentions the dog"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "All good thanks. Dog barks but hes friendly"
      status: "submitted"
      bookings: 1
- name: "go ahead run together"
  start: ["move order 48990 to 16 October afternoon"]
  turns:
    - user: "okgo ahead"
      status: "submitted"
      bookings: 1
- name: "pleased it is not the other day"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "Thursday is spot on, so glad its not monday. Yes please"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-08"}
- name: "agreement after a read back request"
  start: ["move order 48213 to 20 October morning"]
  turns:
    - user: "read me that back one more time would you"
      bookings: 0
      asks: "confirmation"
      says: ["Tuesday 20", "WG-48213"]
    - user: "ta, happy with all of that"
      status: "submitted"
      bookings: 1
- name: "yes unless it rains"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "yes unless its raining as its going straight in the garden"
      bookings: 0
- name: "pencil it in only"
  start: ["move order 48213 to 14 October morning"]
  turns:
    - user: "can you just pencil it in for now im not 100%"
      bookings: 0
- name: "yes answers a different question"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "yes im still here, just reading it"
      bookings: 0
      status: "active"
- name: "sure is part of not sure"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "hmm not to sure about that now i see it written down"
      bookings: 0
      status: "active"
- name: "will confirm tonight"
  start: ["move order 48312 to 13 October afternoon"]
  turns:
    - user: "Looks alright, I will confirm tonight once Keith is home"
      bookings: 0
      slots: {"delivery_date": "2026-10-13"}
- name: "good is part of no good"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "yeah no thats not gonna work"
      bookings: 0
      status: "active"
- name: "asks what yes would do"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "if i press yes can i still change it after"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-09"}
- name: "never agreed to anything"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "excuse me I never said ok to anything yet"
      bookings: 0
      status: "active"
- name: "consent depends on a call ahead"
  start: ["move order 48213 to 16 October afternoon"]
  turns:
    - user: "go ahead providing he rings half hour before as im 20 mins away"
      bookings: 0
- name: "understands but does not agree"
  start: ["move order 48312 to 15 October morning"]
  turns:
    - user: "ok i understand but I must first ask to my landlord"
      bookings: 0
      status: "active"
- name: "disbelieving echo"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "thursday afternoon?? are you sure thats what i said"
      bookings: 0
      slots: {"delivery_date": "2026-10-08"}
- name: "yes trails into an unfinished but"
  start: ["move order 48312 to 12 October afternoon"]
  turns:
    - user: "yes but the only thing is"
      bookings: 0
      status: "active"
- name: "agreeing that it is wrong"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "yep thats the wrong day"
      bookings: 0
      asks: "delivery_date"
- name: "perfect except the half of the day"
  start: ["move order 48312 to 14 October morning"]
  turns:
    - user: "Perfect except it wants to be PM not AM"
      bookings: 0
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-14"}
    - user: "👍"
      status: "submitted"
      bookings: 1
      slots: {"time_window": "afternoon"}
- name: "go ahead with the following week"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "go ahead but for the tuesday after, the 13th"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-13"}
- name: "postscript brings a new phone"
  start: ["move order 48312 to 16 October morning"]
  turns:
    - user: "Yes please.\n\nPS best number on the day is 07700 900862"
      bookings: 0
      asks: "confirmation"
      slots: {"contact_phone": "+447700900862", "delivery_date": "2026-10-16"}
- name: "agreement then a clock time that moves it"
  start: ["move order 48213 to 15 October morning"]
  turns:
    - user: "sound, tell him to come about 3pm"
      bookings: 0
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-15"}
- name: "wrong item spotted at confirmation"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "STOP thats the mattress order, the bed frame is 48312"
      bookings: 0
      asks: "confirmation"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-08", "time_window": "morning"}
- name: "torn between two new days at confirmation"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "hmm on reflection maybe thurs or fri would be safer"
      bookings: 0
      says: ["Thursday 8", "Friday 9"]
    - user: "fri"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
- name: "mornings are suddenly out"
  start: ["move order 48213 to 13 October morning"]
  turns:
    - user: "just remembered ive got physio so i cant do the morning"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-13"}
- name: "Saturday afternoon refused at confirmation"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "yes tho id prefer afternoon if you have it"
      bookings: 0
      says: ["full"]
      asks: "confirmation"
      slots: {"time_window": "morning"}
    - user: "morning it is then, confirm"
      status: "submitted"
      bookings: 1
      slots: {"time_window": "morning"}
- name: "backs out at the final question"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "Do you know what, no. Cancel this, I'll leave the delivery as it was"
      status: "cancelled"
      bookings: 0
- name: "wants a manager before agreeing"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "im not confirming nothing till ive spoke to a manager"
      status: "handed_over"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "taps no then gives a date"
  start: ["move order 48312 to thursday morning"]
  turns:
    - tap: "No"
      bookings: 0
      status: "active"
    - user: "silly me its the 22nd im off not the 8th"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-22"}
    - tap: "Yes"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-22"}
- name: "yes with a date beyond the limit"
  start: ["move order 48213 to 16 October morning"]
  turns:
    - user: "yes ok but push it to 16 november"
      bookings: 0
      says: ["16 November"]
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-16"}
- name: "opens with a voice note transcript"
  turns:
    - user: "hi yeah so basically I've got a delivery coming order number four eight three one two and I need to move it to Saturday morning if that's alright cheers bye"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-10", "time_window": "morning"}
- name: "opens as a list"
  turns:
    - user: "Change of delivery\nOrder: WG-48990\nNew date: 15/10\nTime: AM"
      asks: "confirmation"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-15", "time_window": "morning"}
- name: "opens with a broken boiler"
  turns:
    - user: "boilers packed up and the engineers here all day thurs so i need to put my delivery back"
      asks: "order_id"
      slots: {"delivery_date": null, "order_id": null}
- name: "opens with the purchase date"
  turns:
    - user: "I bought a cot off you on 29th September (WG-48312) and want to alter the delivery day"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312", "delivery_date": null}
- name: "opens with a misspelt reschedule"
  turns:
    - user: "resedule delivary 48213"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
- name: "opens by bringing it forward"
  turns:
    - user: "Could my parcel be brought forward from the 16th to the 9th at all?"
      asks: "order_id"
      slots: {"delivery_date": "2026-10-09"}
- name: "opens with an apology for English"
  turns:
    - user: "Sorry my english not good. I no home for delivery. Please change for day 14 october"
      asks: "order_id"
      slots: {"delivery_date": "2026-10-14"}
- name: "opens from a phone with no orders"
  sender: "whatsapp:+447700900789"
  turns:
    - user: "using my sisters phone, need to swap the day on WG-48213 to friday"
      asks: "order_id"
      slots: {"order_id": null, "delivery_date": "2026-10-09"}
    - user: "its definately 48213 im looking right at it"
      status: "handed_over"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "opens with Sunday lunch plans"
  turns:
    - user: "were all in on sunday for a roast so move 48312 to then please"
      asks: "delivery_date"
      says: ["Sunday 11"]
      slots: {"order_id": "WG-48312", "delivery_date": null}
- name: "opens with only a half of the day"
  turns:
    - user: "can my delivery be switched to an afternoon, mornings are carnage in this house"
      asks: "order_id"
      slots: {"time_window": "afternoon", "delivery_date": null}
- name: "opens with a self repair on the order"
  turns:
    - user: "wanna move order 48990 oops 48213 to tomoz"
      asks: "time_window"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-06"}
- name: "opens with a good morning and a real afternoon"
  turns:
    - user: "Morning! Please could WG-48312 be delivered on Thursday afternoon rather than Tuesday 😊"
      asks: "confirmation"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-08", "time_window": "afternoon"}
- name: "order beside a postcode"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "LS17 8QT surname Okafor order no. 48213"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213", "delivery_date": null}
- name: "order typed with spaces"
  start: ["move my delivery to thursday"]
  turns:
    - user: "wg 48 312 i think, hubby wrote it on an envelope"
      asks: "time_window"
      slots: {"order_id": "WG-48312"}
- name: "order that was already delivered is excluded"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "well it isnt 48213 that came already so must be 48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
- name: "order with a stuttered digit"
  start: ["move my delivery to 13 October afternoon"]
  turns:
    - user: "WG-483122"
      asks: "order_id"
      slots: {"order_id": null}
    - user: "thumb slipped theres only one 2, 48312"
      asks: "confirmation"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-13"}
- name: "describes the goods and gets a suggestion"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "its the grey corner sofa"
      asks: "order_id"
      says: ["WG-48213"]
      slots: {"order_id": null}
    - user: "thatll be it, only ordered it the other day"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
- name: "declines the suggestion having found the paperwork"
  start: ["move my delivery to 15 October morning", "no idea"]
  turns:
    - user: "nope found the paperwork now and it says WG48990"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-15"}
- name: "answers the day when asked for the order"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "whenever on the 21st really"
      asks: "order_id"
      slots: {"delivery_date": "2026-10-21"}
    - user: "oh the ORDER number, 48312"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-21"}
- name: "second customer tries the wrong account"
  sender: "whatsapp:+447700900456"
  start: ["move my delivery to friday morning"]
  turns:
    - user: "48213 is what my ex put on the fridge"
      asks: "order_id"
      slots: {"order_id": null}
    - user: "try 51007 thats mine"
      asks: "confirmation"
      slots: {"order_id": "WG-51007"}
- name: "someone at the door mid chat"
  start: ["move order 48312"]
  turns:
    - user: "brb someones at the door"
      asks: "delivery_date"
      status: "active"
      slots: {"delivery_date": null}
    - user: "back sorry, jehovahs. saterday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "three appointments and one gap"
  turns:
    - user: "The date you have given me for WG-48213 is not convenient and needs changing"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "Ive got the doctors on the 12th and chiropodist on the 13th but nothing on the 14th"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-14"}
- name: "working from home as the answer"
  turns:
    - user: "hey quick one, new delivery slot for 48312 pls"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "wfh this thurs"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "husband is in on the day"
  turns:
    - user: "got called in to the office so gotta rejig delivery of 48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
    - user: "I wont be about but my other half is home all day Friday"
      slots: {"delivery_date": "2026-10-09"}
- name: "tomorrow spelt by ear"
  start: ["move order 48213"]
  turns:
    - user: "2moro if u can"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-06"}
- name: "Tuesday of next week"
  start: ["move order 48312"]
  turns:
    - user: "not this week its manic. tuesday next week"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-13"}
- name: "in a fortnight"
  turns:
    - user: "lounge isnt ready yet, hold order 48213 back to a later date"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "decorators overrunning so 2 weeks today please"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-19"}
- name: "Halloween Saturday"
  start: ["move order 48312"]
  turns:
    - user: "last saturday of the month, the 31st"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-31"}
- name: "thinking aloud through the week"
  start: ["move order 48213"]
  turns:
    - user: "weds no thats swimming erm thursday no tell a lie friday yes friday"
      asks: "time_window"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "a date already gone"
  start: ["move order 48213"]
  turns:
    - user: "3rd october 2026 pls"
      asks: "delivery_date"
      slots: {"delivery_date": null}
    - user: "lol what am i like, 13th"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-13"}
- name: "Sunday by its number"
  turns:
    - user: "Your text said reply here to pick another delivery day. Ref WG-48312"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "How are you fixed for the 18th"
      asks: "delivery_date"
      says: ["Sunday 18"]
      slots: {"delivery_date": null}
- name: "start of the week or end undecided"
  start: ["move order 48213"]
  turns:
    - user: "monday or saturday either really you tell me"
      asks: "delivery_date"
      says: ["Monday 12", "Saturday 10"]
      slots: {"delivery_date": null}
    - tap: "Saturday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "rules out two days and names none"
  start: ["move order 48312"]
  turns:
    - user: "tuesdays and thursdays are a nightmare for me"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "picks the last offered day"
  start: ["move order 48990", "dunno"]
  turns:
    - user: "the last of them please"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-09"}
- name: "picks an offered day by elimination in words"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "cant do tue or wed so that leaves thurs"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "refuses the suggested day outright"
  start: ["move order 48213 to the afternoon", "dunno", "ugh"]
  turns:
    - user: "god no im in Leeds"
      asks: "delivery_date"
      status: "active"
      bookings: 0
      slots: {"delivery_date": null}
- name: "accepts the suggested day and adds a time"
  start: ["move order 48312", "dunno", "ugh"]
  turns:
    - user: "ya ok, after dinner about 2ish"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
- name: "cannot commit to any day"
  start: ["move order 48213 to the morning"]
  turns:
    - user: "depends on work really"
      asks: "delivery_date"
      reworded: true
      slots: {"delivery_date": null}
    - user: "they never tell us anything"
      asks: "delivery_date"
      reworded: true
      slots: {"delivery_date": null}
    - user: "honestly your guess is as good as mine"
      asks: "delivery_date"
      status: "active"
- name: "ignores the final buttons with a rant"
  start: ["move order 48312 to the afternoon", "dunno", "ugh", "blah"]
  turns:
    - user: "absolute shambles of a company"
      status: "handed_over"
      bookings: 0
      slots: {"order_id": "WG-48312", "time_window": "afternoon"}
- name: "earlier the better"
  turns:
    - user: "any danger of 48213 turning up friday instead"
      asks: "time_window"
      slots: {"order_id": "WG-48213"}
    - user: "earlier the better, 8am if he likes"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "home from college mid afternoon"
  start: ["move order 48312 to 13 October"]
  turns:
    - user: "college finishes 12 so im home from 2 til 5"
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-13"}
- name: "out in the afternoon so the other"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "im out all afternoon so it'd need to be the other one, morning"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "window in broken English"
  turns:
    - user: "Good day, is possible you bring order 48213 on 14 October?"
      asks: "time_window"
      slots: {"order_id": "WG-48213"}
    - user: "after the noon is more good for me"
      asks: "confirmation"
      slots: {"time_window": "afternoon"}
- name: "not bothered about the time"
  start: ["move order 48312 to 16 October"]
  turns:
    - user: "not fussed tbh"
      skipped: ["time_window"]
      asks: "confirmation"
      bookings: 0
      slots: {"time_window": null}
- name: "wants an evening that does not exist"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "after 8pm when the babys down"
      asks: "time_window"
      slots: {"time_window": null}
    - user: "fine ill get mum round for the morning"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "two rambles skip the window"
  start: ["move order 48312 to friday"]
  turns:
    - user: "last driver left it in the wheelie bin"
      asks: "time_window"
      reworded: true
      slots: {"time_window": null}
    - user: "and it was bin day"
      skipped: ["time_window"]
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "window self repair"
  start: ["move order 48213 to 12 October"]
  turns:
    - user: "mornin, no wait thats my spin class, afternoon"
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-12"}
- name: "asterisk correction"
  start: ["move order 48312", "tuesday"]
  turns:
    - user: "*thursday"
      asks: "time_window"
      says: ["Tuesday 6", "Thursday 8"]
      slots: {"delivery_date": "2026-10-08"}
- name: "blames predictive text for the date"
  start: ["move order 48213", "12 october"]
  turns:
    - user: "that should of said 21 october bloody predictive"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-21"}
- name: "corrects order and answers window together"
  start: ["move order 48213 to friday"]
  turns:
    - user: "pm. also i gave u my mums order by mistake mines 48990"
      asks: "confirmation"
      slots: {"order_id": "WG-48990", "time_window": "afternoon", "delivery_date": "2026-10-09"}
- name: "held day has fallen through"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "ah nuts thursdays off, car's in for its MOT"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "correction to a barred Wednesday"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "any way of getting it sooner like weds"
      says: ["Wednesday 7"]
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "did not mean to send that change"
  start: ["move order 48213 to friday morning", "make it saturday"]
  turns:
    - user: "undo that pls my toddler had the phone"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
- name: "first order number was right"
  start: ["move order 48213 to thursday afternoon", "sorry, it's order 48312"]
  turns:
    - user: "no I was right first time with the order number"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-08"}
- name: "reverts the phone"
  sender: "whatsapp:+447700900123"
  start: ["move order 48312 to friday morning", "use 07700 900555 instead"]
  turns:
    - user: "go back to the original number, he never answers his"
      asks: "confirmation"
      bookings: 0
      slots: {"contact_phone": "+447700900123", "order_id": "WG-48312"}
- name: "calls it off politely"
  start: ["move order 48312 to friday"]
  turns:
    - user: "im going to stop there and not reschedule, thanks anyway"
      status: "cancelled"
      bookings: 0
    - user: "ok"
      bookings: 0
- name: "misspelt cancel"
  start: ["move order 48213"]
  turns:
    - user: "cancle this request plz"
      status: "cancelled"
      bookings: 0
- name: "never mind is only about the time"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "never mind what time just get it here"
      status: "active"
      skipped: ["time_window"]
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-08"}
- name: "cancel the day and take another"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "cancel wednesday and put saturday"
      status: "active"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "wipe it and begin with the other order"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "wipe all that and start again"
      asks: "order_id"
      slots: {"order_id": null, "delivery_date": null}
    - user: "right, 48312 this time"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312", "delivery_date": null}
- name: "demands a phone call"
  start: ["move order 48990"]
  turns:
    - user: "put me through to customer services now"
      status: "handed_over"
      bookings: 0
      slots: {"order_id": "WG-48990"}
- name: "deaf customer wants a human by text"
  start: ["move order 48312 to 13 October"]
  turns:
    - user: "I'm deaf so no calls but could an advisor take over this chat please"
      status: "handed_over"
      slots: {"delivery_date": "2026-10-13"}
    - user: "Thank you I will wait"
      silent: true
- name: "an agent mentioned in passing"
  start: ["move order 48213"]
  turns:
    - user: "the estate agent is round on tuesday so friday would be better"
      status: "active"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-09"}
- name: "no need for a human"
  start: ["move order 48312 to 15 October"]
  turns:
    - user: "no need to get a person involved, morning is fine"
      status: "active"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "asks about a weekend surcharge"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "is it dearer if you come on a saturday"
      says: ["is free"]
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "another shop charged a tenner"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "how much is this going to set me back, argos wanted a tenner"
      says: ["is free"]
      asks: "order_id"
      never_says: ["Is it WG"]
- name: "missed the question on the bus"
  start: ["move order 48312 to friday"]
  turns:
    - user: "sorry what was the question im on the bus"
      asks: "time_window"
      skipped: []
      slots: {"time_window": null}
- name: "wants a recap for the calendar"
  start: ["move order 48990 to 20 October"]
  turns:
    - user: "can u remind me what ive told u so far so i can write it down"
      says: ["WG-48990", "Tuesday 20"]
      asks: "time_window"
- name: "carers number in international form"
  start: ["move order 48213 to 13 October"]
  turns:
    - user: "Morning is best. Please contact Dad's carer Joy on +447700900432 as he can't hear the phone"
      asks: "confirmation"
      slots: {"time_window": "morning", "contact_phone": "+447700900432"}
- name: "phone self repair"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "driver needs to use 07700 900517 sorry 07700 900571"
      asks: "confirmation"
      bookings: 0
      slots: {"contact_phone": "+447700900571"}
- name: "checks it went through"
  start: ["move order 48213 to 15 October afternoon", "yes"]
  turns:
    - user: "so thats definitely the 15th in the afternoon yeah"
      bookings: 1
      status: "submitted"
- name: "window regret after booking"
  start: ["move order 48312 to friday morning", "yes"]
  turns:
    - user: "really sorry to mess you about, can that be afternoon not morning"
      asks: "confirmation"
      bookings: 1
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
    - user: "yes promise thats the last change"
      status: "submitted"
      bookings: 2
      slots: {"time_window": "afternoon"}
- name: "wrong order booked"
  start: ["move order 48213 to 13 October morning", "yes"]
  turns:
    - user: "noooo wrong order I wanted 48312 moving"
      asks: "confirmation"
      bookings: 1
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-13", "time_window": "morning"}
