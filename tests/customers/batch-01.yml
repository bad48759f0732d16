# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.

- name: chatty opener with everything
  turns:
    - user: "Hiya, hope you're well! Could I shift order WG-48312 to Tuesday 13th in the morning please? Ta x"
      slots: {order_id: WG-48312, delivery_date: 2026-10-13, time_window: morning}
      asks: confirmation
      bookings: 0
    - {user: "Lovely, yes please x", status: submitted, bookings: 1}
- name: opener with a hospital appointment on another day
  turns:
    - user: "I've got a hospital appointment on Wednesday so could you rearrange 48213 for Thursday afternoon"
      slots: {order_id: WG-48213, delivery_date: 2026-10-08, time_window: afternoon}
      asks: confirmation
- name: opener with all four values
  sender: whatsapp:+447700900123
  turns:
    - user: "Please move WG-48990 to Sat 17 Oct, morning, and give the driver my husband's mobile 07700 900741"
      slots: {order_id: WG-48990, delivery_date: 2026-10-17, time_window: morning, contact_phone: "+447700900741"}
      asks: confirmation
      says: [Saturday 17 October, 07700 900741]
- name: second customer books their own order
  sender: whatsapp:+447700900456
  turns:
    - user: "Afternoon! Need to rebook 51007 for Friday morning if poss"
      slots: {order_id: WG-51007, delivery_date: 2026-10-09, time_window: morning, contact_phone: "+447700900456"}
      asks: confirmation
    - {user: "That's the one, cheers", status: submitted, bookings: 1}
- name: shouted opener
  turns:
    - user: "I NEED MY DELIVERY CHANGED TO THE 15TH AFTERNOON ORDER NUMBER 48213"
      slots: {order_id: WG-48213, delivery_date: 2026-10-15, time_window: afternoon}
      asks: confirmation
- name: quantities are not dates
  turns:
    - user: "hi, it's about the 2 armchairs and 6 cushions on order 48312, need to change the delivery"
      slots: {order_id: WG-48312, delivery_date: null, time_window: null}
      asks: delivery_date
- name: morning as a greeting
  turns:
    - {user: "Morning! Can I rearrange a delivery please?", slots: {time_window: null, delivery_date: null}, asks: order_id}
    - {user: "Hang on, here we are, WG-48990", slots: {order_id: WG-48990}, asks: delivery_date}
- name: email came this morning
  turns:
    - user: "Got your email this morning about order 48213 and I need to change the delivery day"
      slots: {order_id: WG-48213, delivery_date: null, time_window: null}
      asks: delivery_date
- name: day and window given when the order was asked
  start: [I need to reschedule a delivery]
  turns:
    - {user: "I was hoping for Friday, sometime before lunch", slots: {delivery_date: 2026-10-09, time_window: morning}, asks: order_id}
    - {user: "oh sorry yes the order is 48312", slots: {order_id: WG-48312}, asks: confirmation, bookings: 0}
- name: due one day and wanted another
  turns:
    - user: "My order 48312 is due on Tuesday but nobody will be home, can it come Friday instead?"
      slots: {order_id: WG-48312, delivery_date: 2026-10-09}
      asks: time_window

- name: day off is the answer
  start: [move order 48213]
  turns:
    - {user: "Thursday would be grand, it's my day off", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: a week tomorrow
  start: [move order 48213]
  turns:
    - {user: "a week tomorrow if you can", slots: {delivery_date: 2026-10-13}, asks: time_window}
- name: weekday next week
  start: [move order 48312]
  turns:
    - {user: "Wednesday next week would suit me better", slots: {delivery_date: 2026-10-14}, asks: time_window}
- name: date in words
  start: [move order 48312]
  turns:
    - {user: "the twenty-second of October please dear", slots: {delivery_date: 2026-10-22}, asks: time_window}
- name: back from holiday
  start: [move order 48213]
  turns:
    - {user: "We're in Tenerife until the 18th so the 20th would be ideal", slots: {delivery_date: 2026-10-20}, asks: time_window}
- name: last day in range then one beyond
  start: [move order 48213]
  turns:
    - {user: "could you hold it till 3rd November?", slots: {delivery_date: null}, says: [3 November], asks: delivery_date}
    - {user: "oh bother. 2nd November then", slots: {delivery_date: 2026-11-02}, asks: time_window}
- name: wants it today
  start: [move order 48312]
  turns:
    - {user: "any chance of today? I'm in anyway", slots: {delivery_date: null}, says: [5 October], asks: delivery_date}
    - {user: "fair enough, tomoz then", slots: {delivery_date: 2026-10-06}, asks: time_window}
- name: sunday by its date
  start: [move order 48213]
  turns:
    - {user: "the 18th please, we're both home", slots: {delivery_date: null}, says: [Sunday 18 October], asks: delivery_date}
- name: no wednesdays at that postcode
  start: [move order 48990]
  turns:
    - {user: "Weds is best for us", slots: {delivery_date: null}, says: [Wednesday 7 October], asks: delivery_date}
    - {user: "typical! go on then, Thurs", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: school run in the other window
  start: [move order 48213 to friday]
  turns:
    - {user: "I do the school run in the afternoon so morning's best", slots: {time_window: morning, delivery_date: 2026-10-09}, asks: confirmation}
- name: first thing
  start: [move order 48213 to friday]
  turns:
    - {user: "first thing if you can manage it", slots: {time_window: morning}, asks: confirmation}
- name: a clock time is no date
  start: [move order 48213 to friday]
  turns:
    - {user: "about 2.30pm would be handy", slots: {time_window: afternoon, delivery_date: 2026-10-09}, asks: confirmation}
- name: saturday afternoon full then morning
  start: [move order 48312 to saturday]
  turns:
    - {user: "afternoon please, the lad's got football first", slots: {time_window: null, delivery_date: 2026-10-10}, says: [full], asks: time_window}
    - {user: "suppose it'll have to be morning then", slots: {time_window: morning}, asks: confirmation, bookings: 0}

- name: on second thoughts
  start: [move order 48213 to tuesday]
  turns:
    - {user: "On second thoughts Thursday might be easier", slots: {delivery_date: 2026-10-08}, says: [Tuesday 6 October, Thursday 8 October], asks: time_window}
- name: read the wrong email
  start: [move order 48213]
  turns:
    - {user: "whoops I was looking at the wrong email, it's 48990", slots: {order_id: WG-48990}, says: [WG-48213, WG-48990], asks: delivery_date}
- name: rather than
  start: [move order 48312 to thursday morning]
  turns:
    - {user: "Could we go for the 16th rather than the 8th?", slots: {delivery_date: 2026-10-16, time_window: morning}, asks: confirmation, bookings: 0}
- name: instead of comes first
  start: [move order 48312 to thursday morning]
  turns:
    - {user: "instead of Thursday let's say Monday", slots: {delivery_date: 2026-10-12}, says: [Monday 12 October], asks: confirmation}
- name: three corrections at once
  start: [move order 48213 to tuesday morning]
  turns:
    - user: "Oh I've made a right mess of this. It's order 48312, and Friday, and afternoon. Sorry!"
      slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: afternoon}
      asks: confirmation
      bookings: 0
- name: dentist moves the window
  start: [move order 48213 to friday morning]
  turns:
    - {user: "just remembered I've got the dentist at 10am, make it the afternoon", slots: {time_window: afternoon, delivery_date: 2026-10-09}, asks: confirmation}
- name: wife says another day
  start: [move order 48213 to thursday afternoon]
  turns:
    - {user: "wife's just said Thursday's no good, Friday's fine though", slots: {delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation, bookings: 0}
- name: not this friday but next
  start: [move order 48213 to friday morning]
  turns:
    - {user: "no sorry not this Friday, next Friday", slots: {delivery_date: 2026-10-16}, asks: confirmation, bookings: 0}
- name: correction too far ahead keeps the date
  start: [move order 48213 to friday morning]
  turns:
    - {user: "actually the builders are running late, can we say 20 November", slots: {delivery_date: 2026-10-09}, says: [20 November, Friday 9 October], bookings: 0}
- name: correction to an unknown order keeps the order
  start: [move order 48213 to friday morning]
  turns:
    - {user: "hang about, I think the order's WG-48231", slots: {order_id: WG-48213}, says: [48231, WG-48213], bookings: 0}
- name: good window beside a bad day
  start: [move order 48213 to friday morning]
  turns:
    - {user: "what about Sunday afternoon?", slots: {delivery_date: 2026-10-09}, says: [Sunday 11 October], bookings: 0, status: active}
- name: new order loses its wednesday
  start: [move order 48312 to 14 october afternoon]
  turns:
    - {user: "Silly me, it's the wardrobe I want moving, that's WG-48990", slots: {order_id: WG-48990, delivery_date: null}, says: [Wednesday 14 October], asks: delivery_date}
- name: says the day is wrong
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "you've got the day wrong love", slots: {delivery_date: 2026-10-08}, asks: delivery_date, bookings: 0}
    - {user: "it should be the 15th", slots: {delivery_date: 2026-10-15}, asks: confirmation}
- name: asks to alter the time
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "Could I change the time at all?", slots: {time_window: morning}, asks: time_window, bookings: 0}
    - {user: "after lunch sometime", slots: {time_window: afternoon}, asks: confirmation}
- name: repeats the day with feeling
  start: [move order 48312 to friday]
  turns:
    - {user: "yes Friday, like I said", slots: {delivery_date: 2026-10-09}, asks: time_window, never_says: [changed], skipped: []}

- name: funeral empties the day
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "Oh no, I can’t do Thursday after all, I’ve got a funeral", slots: {delivery_date: null, order_id: WG-48213}, asks: delivery_date, bookings: 0}
- name: will not be in
  start: [move order 48213]
  turns:
    - {user: "well I won't be in on Wednesday", slots: {delivery_date: null}, asks: delivery_date}
- name: two days ruled out and one given
  start: [move order 48312]
  turns:
    - {user: "can't do Tuesday or Wednesday but Thursday is fine", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: mornings ruled out
  start: [move order 48312 to friday]
  turns:
    - {user: "not the morning whatever you do, I'm on nights. afternoon pls", slots: {time_window: afternoon}, asks: confirmation}
- name: held order denied
  start: [move order 48213 to friday morning]
  turns:
    - {user: "wait it isn't 48213", slots: {order_id: null}, asks: order_id, bookings: 0}
- name: tell a lie
  start: [move order 48213]
  turns:
    - {user: "Tuesday. No, tell a lie, Wednesday", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: order number self-repair
  start: [I need to reschedule a delivery]
  turns:
    - {user: "48213... oops no 48312, haven't got my glasses on", slots: {order_id: WG-48312}, asks: delivery_date}
- name: window self-repair
  start: [move order 48213 to thursday]
  turns:
    - {user: "morning, actually no, afternoon", slots: {time_window: afternoon}, asks: confirmation}
- name: either of two days then the latter
  start: [move order 48213]
  turns:
    - {user: "either Tuesday or Thursday would do me", slots: {delivery_date: null}, says: [Tuesday 6, Thursday 8], asks: delivery_date}
    - {user: "the latter", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: weekday and date disagree
  start: [move order 48312]
  turns:
    - {user: "Wednesday 15th October please", slots: {delivery_date: null}, says: [Wednesday 14, Thursday 15], asks: delivery_date}
    - {user: "oops, I meant the Wednesday", slots: {delivery_date: 2026-10-14}, asks: time_window}
- name: unsure which order
  start: [move my delivery to friday morning]
  turns:
    - {user: "it's either 48213 or 48312, I've two on the go", slots: {order_id: null}, says: [48213, 48312], asks: order_id}
    - {user: "48312 is the one", slots: {order_id: WG-48312}, asks: confirmation, bookings: 0}

- name: complaint about last week
  start: [move order 48213]
  turns:
    - {user: "I waited in all last Thursday afternoon and nobody turned up", slots: {delivery_date: null, time_window: null}, asks: delivery_date}
- name: house number is no date
  start: [move order 48213 to friday morning]
  turns:
    - {user: "we're number 14 by the way, the one with the green door", slots: {order_id: WG-48213, delivery_date: 2026-10-09, time_window: morning}, bookings: 0}
- name: birthday is the reason
  start: [move order 48312]
  turns:
    - {user: "Friday please, it's for my daughter's birthday on Saturday", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: sun and sat as plain words
  start: [move order 48213 to thursday]
  turns:
    - {user: "afternoon, I'll be sat out the back if the sun's out", slots: {delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation, never_says: [Saturday, Sunday]}

- name: picks the last offered
  start: [move order 48213, dunno]
  turns:
    - {user: "the last one please", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: picks the middle offered
  start: [move order 48990, dunno]
  turns:
    - {user: "middle one", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: picks by its words with a window
  start: [move order 48213, dunno]
  turns:
    - {user: "ooh the Wednesday, in the afternoon ideally", slots: {delivery_date: 2026-10-07, time_window: afternoon}, asks: confirmation}
- name: a count is no pick
  start: [move order 48213, dunno]
  turns:
    - {user: "I've got 3 kids so it's all a bit hectic", slots: {delivery_date: null}, asks: delivery_date}
- name: turns down the offered days for another
  start: [move order 48213, dunno]
  turns:
    - {user: "none of those I'm afraid, what about Saturday?", slots: {delivery_date: 2026-10-10}, asks: time_window}
- name: dithers down the date ladder
  start: [move order 48312 to the afternoon]
  turns:
    - {user: "ooh I'm really not sure", asks: delivery_date, buttons: 3, reworded: true}
    - {user: "it's so hard to say with my shifts", asks: delivery_date, says: [Tuesday 6 October], reworded: true}
    - {user: "go on then", slots: {delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: deleted the email and takes the suggestion
  start: [I need to reschedule a delivery]
  turns:
    - {user: "I've gone and deleted the email, haven't a clue", slots: {order_id: null}, says: [WG-48213, 1 October], asks: order_id}
    - {user: "yes that'll be it", slots: {order_id: WG-48213, delivery_date: null}, asks: delivery_date}
- name: refuses the suggested order
  start: [move my delivery to friday morning, no idea]
  turns:
    - {user: "no it's not that one", status: handed_over, slots: {order_id: null, delivery_date: 2026-10-09}, bookings: 0}
- name: a digit too many then right
  start: [I need to reschedule a delivery]
  turns:
    - {user: "I think it says WG-483122", slots: {order_id: null}, says: [483122], asks: order_id}
    - {user: "fat fingers! WG-48312", slots: {order_id: WG-48312}, asks: delivery_date}
- name: two wrong orders reach a person
  start: [move my delivery to thursday morning]
  turns:
    - {user: "it's WG-77120", slots: {order_id: null}, says: [77120], asks: order_id}
    - {user: "try WG-77210 then", status: handed_over, slots: {order_id: null, delivery_date: 2026-10-08, time_window: morning}}

- name: agrees spot on
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Spot on, thank you", status: submitted, bookings: 1}
- name: agrees aye
  start: [move order 48213 to friday morning]
  turns:
    - {user: "aye that's grand pet", status: submitted, bookings: 1}
- name: agrees and wishes a good weekend
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Yes that's right, thanks ever so much. Have a lovely afternoon!", status: submitted, bookings: 1, slots: {time_window: morning}}
- name: agrees with see you friday
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Perfect, see you Friday 😊", status: submitted, bookings: 1, slots: {delivery_date: 2026-10-09}}
- name: agrees that will do nicely
  start: [move order 48312 to tuesday afternoon]
  turns:
    - {user: "that’ll do nicely", status: submitted, bookings: 1}
- name: agrees with a relieved aside
  start: [move order 48312 to tuesday afternoon]
  turns:
    - {user: "yes please, you're a lifesaver", status: submitted, bookings: 1}
- name: agrees as long as
  start: [move order 48213 to friday morning]
  turns:
    - {user: "yes as long as they carry it upstairs", bookings: 0, status: active}
- name: agrees but for the day
  start: [move order 48213 to friday morning]
  turns:
    - {user: "All fine apart from the day, should be Saturday", slots: {delivery_date: 2026-10-10, time_window: morning}, asks: confirmation, bookings: 0}
    - {user: "yep that's it now", status: submitted, bookings: 1, says: [Saturday 10 October]}
- name: must check with the other half
  start: [move order 48213 to friday morning]
  turns:
    - {user: "sounds ok but let me just check with my other half first", bookings: 0, asks: confirmation}
    - {user: "he says yes, go ahead", status: submitted, bookings: 1}
- name: only probably
  start: [move order 48213 to friday morning]
  turns:
    - {user: "hmm maybe, not 100% sure", bookings: 0, status: active, slots: {delivery_date: 2026-10-09}}
- name: not quite right then the time
  start: [move order 48213 to friday morning]
  turns:
    - {user: "no that's not quite right", says: [change], bookings: 0, status: active}
    - {user: "it's the time", asks: time_window}
    - {user: "afternoon's better", slots: {time_window: afternoon}, asks: confirmation, bookings: 0}
- name: do not book yet
  start: [move order 48213 to friday morning]
  turns:
    - {user: "please don't confirm it just yet", bookings: 0}
- name: yes with an impossible change
  start: [move order 48213 to saturday morning]
  turns:
    - {user: "yes please, only make it the afternoon", slots: {time_window: morning}, says: [full], bookings: 0}

- name: undo with an apology
  start: [move order 48213 to thursday morning, actually friday]
  turns:
    - {user: "sorry to mess you about, can you undo that", slots: {delivery_date: 2026-10-08}, says: [Thursday 8 October], asks: confirmation}
- name: put it back undoes both
  start: [move order 48213 to thursday morning, actually friday afternoon]
  turns:
    - {user: "no, put it back how it was", slots: {delivery_date: 2026-10-08, time_window: morning}, asks: confirmation, bookings: 0}
- name: back to the original day
  start: [move order 48213 to tuesday morning, actually thursday, actually friday]
  turns:
    - {user: "do you know what, let's stick with the original date", slots: {delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: undo only the time
  start: [move order 48213 to thursday morning, actually friday afternoon]
  turns:
    - {user: "undo the time change please", slots: {delivery_date: 2026-10-09, time_window: morning}, asks: confirmation}

- name: neighbour will take it in
  start: [move order 48213 to thursday]
  turns:
    - {user: "Oh never mind, next door's going to take it in for me", status: cancelled, bookings: 0}
- name: cancels at confirmation
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "Actually I don't want to move it any more, sorry to waste your time", status: cancelled, bookings: 0}
- name: does not want to cancel
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "I don't want to cancel, I just need Friday instead", status: active, slots: {delivery_date: 2026-10-09}, asks: confirmation}
- name: in a muddle starts again
  start: [move order 48213 to thursday]
  turns:
    - {user: "I've got myself in a muddle, can we start again from the beginning?", slots: {order_id: null, delivery_date: null}, asks: order_id}
    - {user: "48312", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: politely asks for a person
  start: [move order 48312]
  turns:
    - {user: "No offence but I'd rather speak to a real person", status: handed_over, slots: {order_id: WG-48312}}
    - {user: "hello? is somebody coming?", silent: true, status: handed_over}
- name: gives the window and asks for staff
  start: [move order 48312 to friday]
  turns:
    - {user: "Morning please, and could you put me through to someone in customer services", status: handed_over, slots: {time_window: morning, delivery_date: 2026-10-09}, bookings: 0}
- name: someone will be in is no handover
  start: [move order 48312]
  turns:
    - {user: "Thursday, there'll be a person here to sign for it", status: active, slots: {delivery_date: 2026-10-08}, asks: time_window}

- name: will I be charged
  start: [move order 48213]
  turns:
    - {user: "Before I go any further, will I be charged for this?", says: [is free], asks: delivery_date, never_says: [Tuesday 6]}
    - {user: "oh good. Friday then", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: cost of another day changes nothing
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "just out of interest does it cost more for a Saturday?", says: [is free], slots: {delivery_date: 2026-10-08}, asks: confirmation, bookings: 0}
- name: order inside a cost question
  start: [I need to reschedule a delivery]
  turns:
    - {user: "how much would it cost to move WG-48312 to Friday?", says: [is free], slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: free as in available
  start: [move order 48213]
  turns:
    - {user: "I'm free on Thursday", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: bear with me twice
  start: [I need to reschedule a delivery]
  turns:
    - {user: "bear with me, just finding the email", asks: order_id, never_says: [Is it WG]}
    - {user: "two ticks", asks: order_id, never_says: [Is it WG]}
    - {user: "got it! 48990", slots: {order_id: WG-48990}, asks: delivery_date}
- name: five minutes is no date
  start: [move order 48213]
  turns:
    - {user: "give me 10 mins, I need to look at the calendar", slots: {delivery_date: null, time_window: null}, asks: delivery_date, never_says: [Tuesday 6]}
- name: pardon
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Pardon? Could you repeat that please", asks: confirmation, says: [WG-48213, Friday 9 October], bookings: 0}
- name: remind me
  start: [move order 48312 to 20 october]
  turns:
    - {user: "Sorry, got distracted. Remind me what I've told you so far?", says: [WG-48312, Tuesday 20 October], asks: time_window}

- name: not fussed about the window
  start: [move order 48213 to friday]
  turns:
    - {user: "not fussed, I'm in all day", skipped: [time_window], slots: {time_window: null}, asks: confirmation}
    - {user: "yes thanks", status: submitted, bookings: 1, skipped: [time_window]}
- name: skipped window filled later
  start: [move order 48213 to friday]
  turns:
    - {user: "whichever's easiest for you", skipped: [time_window], asks: confirmation}
    - {user: "come to think of it the afternoon would be better", skipped: [], slots: {time_window: afternoon}, asks: confirmation, bookings: 0}
- name: phone is playing up
  sender: whatsapp:+447700900123
  start: [move order 48213 to friday morning]
  turns:
    - {user: "yes but this phone's on the blink, use 07700 900812", slots: {contact_phone: "+447700900812"}, says: [07700 900812], asks: confirmation, bookings: 0}
    - {user: "that's it", status: submitted, bookings: 1}
- name: asks to give another number
  sender: whatsapp:+447700900123
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Can I give you a different mobile number for the driver?", asks: contact_phone, bookings: 0}
    - {user: "it's 07700-900-346, that's my son's", slots: {contact_phone: "+447700900346"}, asks: confirmation}
- name: old number negated
  sender: whatsapp:+447700900123
  start: [move order 48213 to friday morning]
  turns:
    - {user: "don't use 07700 900123, that's my work one. 07700 900678 is better", slots: {contact_phone: "+447700900678", order_id: WG-48213}, asks: confirmation, bookings: 0}

- name: realises after booking
  start: [move order 48213 to friday morning, "yes"]
  turns:
    - {user: "Oh blimey, I meant afternoon! So sorry", slots: {order_id: WG-48213, delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation, bookings: 1}
    - {user: "yes, that's right now", status: submitted, bookings: 2}
- name: thanks after booking
  start: [move order 48213 to friday morning, "yes"]
  turns:
    - {user: "Brilliant, thanks for your help this morning", status: submitted, bookings: 1, slots: {delivery_date: 2026-10-09}}
- name: reopens then leaves it
  start: [move order 48213 to friday morning, "yes"]
  turns:
    - {user: "actually could it be Saturday instead", slots: {delivery_date: 2026-10-10}, asks: confirmation, bookings: 1}
    - {user: "oh forget it, sorry", asks: null, bookings: 1}
- name: wrong order booked
  start: [move order 48213 to friday morning, "yes"]
  turns:
    - {user: "oh no that was the wrong one, it should have been 48312", slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: morning}, asks: confirmation, bookings: 1}
- name: same values again after booking
  start: [move order 48213 to friday morning, "yes"]
  turns:
    - {user: "So that's Friday morning then, lovely", status: submitted, bookings: 1, says: [Friday 9 October]}
