# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.

- name: telegram opener
  turns:
    - {user: "rebook wg48213 thurs pm", slots: {order_id: WG-48213, delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation}
    - {user: "ye", status: submitted, bookings: 1}
- name: two and four as words
  turns:
    - {user: "need 2 change delivery 4 order 48312 2 fri morn thx", slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: morning}, asks: confirmation}
- name: laid out as a list
  turns:
    - user: "Reschedule request\nOrder ref: WG-48990\nNew date: 23/10/26\nTime: AM\nTel: 07700900234"
      slots: {order_id: WG-48990, delivery_date: 2026-10-23, time_window: morning, contact_phone: "+447700900234"}
      asks: confirmation
- name: third time of asking
  turns:
    - user: "3rd time ive had to ask this. MOVE 48213 TO SATURDAY MORNING"
      slots: {order_id: WG-48213, delivery_date: 2026-10-10, time_window: morning}
      asks: confirmation
- name: misspelt throughout
  turns:
    - {user: "can u reshedule my delivary 48312 to thrusday afternon", slots: {order_id: WG-48312, delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation}
- name: price paid is no value
  turns:
    - {user: "paid £249.99 for this and now i have to move the delivery. order 48990", slots: {order_id: WG-48990, delivery_date: null, time_window: null}, asks: delivery_date}
- name: scots opener
  sender: whatsapp:+447700900456
  turns:
    - {user: "cannae dae wednesday, can ye move order 51007 tae friday", slots: {order_id: WG-51007, delivery_date: 2026-10-09}, asks: time_window}
- name: push from and to
  turns:
    - {user: "push delivery 48213 back from the 7th to the 21st", slots: {order_id: WG-48213, delivery_date: 2026-10-21}, asks: time_window}
- name: everything at the first question
  start: [I need to reschedule a delivery]
  turns:
    - {user: "48312/tues/pm", slots: {order_id: WG-48312, delivery_date: 2026-10-06, time_window: afternoon}, asks: confirmation}
- name: order of another customer
  sender: whatsapp:+447700900456
  turns:
    - {user: "change delivery on wg-48213 to mon morning", slots: {order_id: null, delivery_date: 2026-10-12}, says: [48213], asks: order_id}
    - {user: "soz 51007", slots: {order_id: WG-51007}, asks: confirmation, bookings: 0}

- name: 2moro
  start: [move order 48312]
  turns:
    - {user: "2moro", slots: {delivery_date: 2026-10-06}, asks: time_window}
    - {user: "am", slots: {time_window: morning}, asks: confirmation}
- name: nxt tues
  start: [move order 48312]
  turns:
    - {user: "nxt tues", slots: {delivery_date: 2026-10-13}, asks: time_window}
- name: british slashed date
  start: [move order 48213]
  turns:
    - {user: "12/10 pls", slots: {delivery_date: 2026-10-12}, asks: time_window}
- name: dotted date
  start: [move order 48213]
  turns:
    - {user: "27.10.2026", slots: {delivery_date: 2026-10-27, contact_phone: "+447700900123"}, asks: time_window}
- name: thursday week
  start: [move order 48213]
  turns:
    - {user: "a week on thursday", slots: {delivery_date: 2026-10-15}, asks: time_window}
- name: in three days
  start: [move order 48213]
  turns:
    - {user: "in 3 days", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: shift pattern before the answer
  start: [move order 48312]
  turns:
    - {user: "working mon to fri so its gotta be sat", slots: {delivery_date: 2026-10-10}, asks: time_window}
- name: insists on sunday
  start: [move order 48312]
  turns:
    - {user: "SUNDAY", slots: {delivery_date: null}, says: [Sunday 11 October], asks: delivery_date}
    - {user: "i SAID sunday 😡", slots: {delivery_date: null}, says: [Sunday 11 October], asks: delivery_date, reworded: true}
    - {user: "fine. monday", slots: {delivery_date: 2026-10-12}, asks: time_window, bookings: 0}
- name: a day that does not exist
  start: [move order 48213]
  turns:
    - {user: "32nd oct", slots: {delivery_date: null}, asks: delivery_date}
    - {user: "lol 23rd", slots: {delivery_date: 2026-10-23}, asks: time_window}
- name: i am is no window
  start: [move order 48213]
  turns:
    - {user: "i am home friday", slots: {delivery_date: 2026-10-09, time_window: null}, asks: time_window}
- name: twenty four hour clock
  start: [move order 48213 to thursday]
  turns:
    - {user: "15:00 ish", slots: {time_window: afternoon, delivery_date: 2026-10-08}, asks: confirmation}
- name: before noon
  start: [move order 48213 to thursday]
  turns:
    - {user: "b4 noon", slots: {time_window: morning}, asks: confirmation}
- name: a range of hours
  start: [move order 48213 to thursday]
  turns:
    - {user: "between 9 and 11am", slots: {time_window: morning, delivery_date: 2026-10-08}, asks: confirmation}

- name: asterisk correction
  start: [move order 48213 to tuesday]
  turns:
    - {user: "*thursday", slots: {delivery_date: 2026-10-08}, says: [Tuesday 6 October, Thursday 8 October], asks: time_window}
- name: order typo
  start: [move order 48213 to friday]
  turns:
    - {user: "typo, 48312*", slots: {order_id: WG-48312, delivery_date: 2026-10-09}, says: [WG-48213, WG-48312], asks: time_window}
- name: shouted not
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "THURSDAY NOT TUESDAY. READ WHAT I WROTE", slots: {delivery_date: 2026-10-08}, asks: confirmation, bookings: 0}
- name: pm not am
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "nah pm not am", slots: {time_window: afternoon, delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: scrap that with a new day
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "scrap that, fri", slots: {delivery_date: 2026-10-09, order_id: WG-48213}, asks: confirmation, bookings: 0}
- name: swap one day for another
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "swap weds for fri", slots: {delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation}
- name: never said that day
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "i never said wednesday?? i want the 19th", slots: {delivery_date: 2026-10-19}, asks: confirmation, bookings: 0}
- name: cancel a day means change it
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "forget wednesday do thursday", slots: {delivery_date: 2026-10-08}, status: active, asks: confirmation}
- name: correction and answer together
  start: [move order 48312 to wednesday]
  turns:
    - {user: "pm. n make it thurs", slots: {delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation}
- name: saturday knocks out the afternoon
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "boss changed my rota, sat 24th instead", slots: {delivery_date: 2026-10-24, time_window: null}, says: [full], asks: time_window}
    - {user: "ffs. morning", slots: {time_window: morning}, asks: confirmation}
- name: correction to today is refused
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "actually just bring it today", slots: {delivery_date: 2026-10-09}, says: [5 October, Friday 9 October], bookings: 0}
- name: short order number leaves the old one
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "no its WG-4899", slots: {order_id: WG-48312}, says: [WG-4899], bookings: 0}
    - {user: "WG-48990 even", slots: {order_id: WG-48990, delivery_date: 2026-10-09}, asks: confirmation, bookings: 0}
- name: wrong order two words
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "wrong order m8", asks: order_id, bookings: 0}
    - {user: "#48990", slots: {order_id: WG-48990, delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation}
- name: different day wanted
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "need a different day", asks: delivery_date, bookings: 0}
    - {user: "20", slots: {delivery_date: 2026-10-20, time_window: afternoon}, asks: confirmation}
- name: already told you the order
  start: [move order 48213]
  turns:
    - {user: "its 48213 i already told u", slots: {order_id: WG-48213}, asks: delivery_date, never_says: [changed, Tuesday 6]}

- name: day is out
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "fri dont work for me now", slots: {delivery_date: null, order_id: WG-48213}, asks: delivery_date, bookings: 0}
    - {user: "mon", slots: {delivery_date: 2026-10-12}, asks: confirmation}
- name: anything but tomorrow
  start: [move order 48213]
  turns:
    - {user: "anything but tomorrow", slots: {delivery_date: null}, asks: delivery_date, never_says: [Tuesday 6 October OK, Is Tuesday]}
- name: neither day
  start: [move order 48213]
  turns:
    - {user: "defo not thurs or fri", slots: {delivery_date: null}, asks: delivery_date}
- name: only day possible
  start: [move order 48213]
  turns:
    - {user: "cant do any day except friday", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: why not is a request
  start: [move order 48213]
  turns:
    - {user: "why not wednesday", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: no wait
  start: [move order 48312]
  turns:
    - {user: "13th no wait 14th", slots: {delivery_date: 2026-10-14}, asks: time_window}
- name: self-repair in the opener
  turns:
    - {user: "move 48312 to tue i mean wed, morning", slots: {order_id: WG-48312, delivery_date: 2026-10-07, time_window: morning}, asks: confirmation}
- name: self-repair to a bad day takes neither
  start: [move order 48312]
  turns:
    - {user: "saturday soz i meant sunday", slots: {delivery_date: null}, says: [Sunday 11 October], asks: delivery_date}
- name: slash between two days
  start: [move order 48312]
  turns:
    - {user: "weds/thurs", slots: {delivery_date: null}, says: [Wednesday 7, Thursday 8], asks: delivery_date}
    - {user: "1st one", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: two dates and one window
  start: [move order 48312]
  turns:
    - {user: "19th or 20th, pm", slots: {delivery_date: null, time_window: afternoon}, says: [Monday 19, Tuesday 20], asks: delivery_date}
    - {tap: Tuesday, slots: {delivery_date: 2026-10-20}, asks: confirmation}
- name: short weekday disagrees with its date
  start: [move order 48213]
  turns:
    - {user: "sat 16th", slots: {delivery_date: null}, says: [Friday 16, Saturday 17], asks: delivery_date}
    - {user: "17th", slots: {delivery_date: 2026-10-17}, asks: time_window}

- name: was meant to come on friday
  start: [move order 48213]
  turns:
    - {user: "it was supposed to be here on friday. absolute shambles", slots: {delivery_date: null}, asks: delivery_date}
- name: on hold all morning
  start: [move order 48213]
  turns:
    - {user: "been on hold 25 mins this morning already. thursday.", slots: {delivery_date: 2026-10-08, time_window: null}, asks: time_window}
- name: floor and flat numbers
  start: [move order 48213 to friday]
  turns:
    - {user: "morning. flat 12, 2nd floor, lifts broke", slots: {delivery_date: 2026-10-09, time_window: morning}, asks: confirmation}
- name: placed on a date
  start: [I need to reschedule a delivery]
  turns:
    - {user: "48312, bought it on 29th sept", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date, never_says: [29 September]}

- name: picks number three
  start: [move order 48990, dunno]
  turns:
    - {user: "3", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: picks option one
  start: [move order 48213, dunno]
  turns:
    - {user: "option 1", slots: {delivery_date: 2026-10-06}, asks: time_window}
- name: picks by day of the month
  start: [move order 48213, dunno]
  turns:
    - {user: "the 7th", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: picks a window by place
  start: [move order 48213 to friday]
  turns:
    - {user: "meh", asks: time_window, buttons: 2, reworded: true}
    - {user: "2nd one", slots: {time_window: afternoon, delivery_date: 2026-10-09}, asks: confirmation}
- name: one sec is no pick
  start: [move order 48213, dunno]
  turns:
    - {user: "1 sec", slots: {delivery_date: null}, asks: delivery_date}
    - {user: "thu", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: a number never picks yes
  start: [move order 48213 to friday morning]
  turns:
    - {user: "1", bookings: 0, status: active, slots: {delivery_date: 2026-10-09}}
- name: refuses the suggested day
  start: [move order 48213 to the morning, dunno, ugh]
  turns:
    - {user: "nope", slots: {delivery_date: null}, status: active, asks: delivery_date, never_says: [Tuesday 6]}
    - {tap: Thursday, slots: {delivery_date: 2026-10-08}, asks: confirmation}
- name: grumbles all the way to a person
  start: [move order 48312]
  turns:
    - {user: "idk", asks: delivery_date, buttons: 3}
    - {user: "🙄", asks: delivery_date, reworded: true, slots: {delivery_date: null}}
    - {user: "what a joke", asks: delivery_date, status: active}
    - {user: "smh", status: handed_over, bookings: 0, slots: {order_id: WG-48312}}
- name: no order number then another than suggested
  start: [move my delivery to thursday morning]
  turns:
    - {user: "how am i meant to know that", says: [WG-48213], slots: {order_id: null}, asks: order_id}
    - {user: "na the older one 48990", slots: {order_id: WG-48990}, asks: confirmation, bookings: 0}
- name: yes to the suggested order with a day
  start: [I need to reschedule a delivery, no idea]
  turns:
    - {user: "yeh thats it, friday pls", slots: {order_id: WG-48213, delivery_date: 2026-10-09}, asks: time_window, bookings: 0}
- name: stranger has no orders
  sender: whatsapp:+447700900987
  start: [I need to reschedule a delivery]
  turns:
    - {user: "wg 48990 its me mams", slots: {order_id: null}, asks: order_id, never_says: [WG-48213]}
    - {user: "48990!!!", status: handed_over, slots: {order_id: null}}

- name: agrees with a thumb
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "👍🏽", status: submitted, bookings: 1}
- name: agrees sound
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yeah sound mate nice one", status: submitted, bookings: 1}
- name: agrees crossly
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "YES. FINALLY. JUST BOOK IT", status: submitted, bookings: 1}
- name: agrees with a typo
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yess plz", status: submitted, bookings: 1}
- name: agrees nothing to change
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "all correct, no changes", status: submitted, bookings: 1}
- name: agrees crack on
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "ok crack on", status: submitted, bookings: 1}
- name: agrees repeating short values
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yh thurs pm is fine", status: submitted, bookings: 1, slots: {delivery_date: 2026-10-08, time_window: afternoon}}
- name: yeah no
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yeah no thats wrong", bookings: 0, status: active}
- name: ok unless
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "ok unless u have anything sooner", bookings: 0, status: active}
- name: yes only if free
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yes but only if theres no charge", bookings: 0, asks: confirmation}
    - {user: "k do it", status: submitted, bookings: 1}
- name: yes with a different day and no but
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yep friday 👍", bookings: 0, status: active, says: [Friday 9 October]}
- name: yes then wait
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yes. wait no", bookings: 0, status: active}
- name: thumb down then what to change
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "👎", bookings: 0, status: active}
    - {user: "date", asks: delivery_date}
    - {user: "tues 27", slots: {delivery_date: 2026-10-27, time_window: afternoon}, asks: confirmation}
- name: sarcasm is no consent
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yeah right like ur actually gonna turn up", bookings: 0}

- name: bare undo of an order
  start: [move order 48213 to friday morning, "sorry, order 48312"]
  turns:
    - {user: "UNDO", slots: {order_id: WG-48213, delivery_date: 2026-10-09}, asks: confirmation}
- name: change it back goes one step
  start: [move order 48213 to tuesday morning, actually thursday, actually friday]
  turns:
    - {user: "undo that last change", slots: {delivery_date: 2026-10-08}, asks: confirmation, bookings: 0}
- name: what i said first
  start: [move order 48213 to tuesday morning, actually thursday, actually friday]
  turns:
    - {user: "ugh just go with wot i said first", slots: {delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: phone changed back
  sender: whatsapp:+447700900123
  start: [move order 48213 to friday morning, use 07700 900555]
  turns:
    - {user: "nah change it back", slots: {contact_phone: "+447700900123"}, asks: confirmation, bookings: 0}

- name: nvm
  start: [move order 48213]
  turns:
    - {user: "nvm dont bother", status: cancelled, bookings: 0, asks: null}
- name: shouted cancel then ok
  start: [move order 48213 to friday morning]
  turns:
    - {user: "CANCEL THIS", status: cancelled, bookings: 0}
    - {user: "ok", bookings: 0}
- name: cancelled plans are a reason
  start: [move order 48213]
  turns:
    - {user: "my shift got cancelled so weds is ok", status: active, slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: from scratch
  start: [move order 48213 to friday morning]
  turns:
    - {user: "all wrong. start from scratch", slots: {order_id: null, delivery_date: null, time_window: null}, asks: order_id, bookings: 0}
- name: shouts for an agent
  start: [I need to reschedule a delivery]
  turns:
    - {user: "AGENT", status: handed_over}
    - {user: "48213 friday", silent: true, status: handed_over, bookings: 0}
- name: sick of the bot
  start: [move order 48213 to friday morning]
  turns:
    - {user: "sick of this stupid bot get me ur manager", status: handed_over, bookings: 0, slots: {order_id: WG-48213, delivery_date: 2026-10-09}}
- name: needs no human
  start: [move order 48213]
  turns:
    - {user: "dont need a human just put it on friday", status: active, slots: {delivery_date: 2026-10-09}, asks: time_window}

- name: pay extra
  start: [I need to reschedule a delivery]
  turns:
    - {user: "do i av to pay extra", says: [is free], asks: order_id, never_says: [Is it WG]}
- name: window and cost together
  start: [move order 48213 to friday]
  turns:
    - {user: "pm. how much is this gonna cost me", says: [is free], slots: {time_window: afternoon}, asks: confirmation, bookings: 0}
- name: window inside a cost question
  start: [move order 48213 to friday]
  turns:
    - {user: "is there a surcharge for mornings?", says: [is free], slots: {time_window: null}, asks: time_window}
- name: brb
  start: [move order 48213 to friday]
  turns:
    - {user: "brb someones at the door", asks: time_window, status: active, skipped: []}
    - {user: "hold on", asks: time_window, skipped: []}
    - {user: "back. afternoon", slots: {time_window: afternoon}, asks: confirmation}
- name: come again
  start: [I need to reschedule a delivery]
  turns:
    - {user: "come again?", asks: order_id, never_says: [Is it WG]}
    - {user: "wot was the question", asks: order_id, never_says: [Is it WG]}
- name: recap
  start: [move my delivery to friday afternoon]
  turns:
    - {user: "wat details av u got so far", says: [Friday 9 October, afternoon], asks: order_id, never_says: [Is it WG]}

- name: does not care about the window
  start: [move order 48213 to thursday]
  turns:
    - {user: "dont care tbh", skipped: [time_window], slots: {time_window: null}, asks: confirmation, bookings: 0}
- name: window missed twice is skipped
  start: [move order 48213 to thursday]
  turns:
    - {user: "evening", slots: {time_window: null}, asks: time_window}
    - {user: "like 9pm", slots: {time_window: null, delivery_date: 2026-10-08}, skipped: [time_window], asks: confirmation}
- name: international number form
  sender: whatsapp:+447700900123
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "txt +44 (0)7700 900391 not this one", slots: {contact_phone: "+447700900391", order_id: WG-48213}, asks: confirmation, bookings: 0}
- name: phone too short then whole
  sender: whatsapp:+447700900123
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "phone numbers wrong", asks: contact_phone, bookings: 0}
    - {user: "07700 90", asks: contact_phone, slots: {contact_phone: "+447700900123", order_id: WG-48213}}
    - {user: "07700900902", slots: {contact_phone: "+447700900902"}, asks: confirmation}
- name: phone self-repair
  sender: whatsapp:+447700900123
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "driver shud ring 07700 900461 sry 07700 900416", slots: {contact_phone: "+447700900416"}, asks: confirmation, bookings: 0}

- name: shouts after booking
  start: [move order 48312 to tuesday afternoon, "yes"]
  turns:
    - {user: "WAIT NO THURS NOT TUES", slots: {order_id: WG-48312, delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation, bookings: 1}
    - {user: "YEP", status: submitted, bookings: 2, says: [Thursday 8 October]}
- name: impatient second yes
  start: [move order 48312 to tuesday afternoon, "yes"]
  turns:
    - {user: "i said yes!!", status: submitted, bookings: 1, says: [Tuesday 6 October]}
- name: new number after booking
  sender: whatsapp:+447700900123
  start: [move order 48312 to tuesday afternoon, "yes"]
  turns:
    - {user: "oh n use 07700 900288 instead", slots: {contact_phone: "+447700900288", delivery_date: 2026-10-06}, asks: confirmation, bookings: 1}
    - {user: "yup", status: submitted, bookings: 2}
- name: another delivery after booking
  start: [move order 48312 to tuesday afternoon, "yes"]
  turns:
    - {user: "got another delivery i need to reschedule aswell", slots: {order_id: null, delivery_date: null, time_window: null}, asks: order_id, bookings: 1}
    - {user: "48990 fri am", slots: {order_id: WG-48990, delivery_date: 2026-10-09, time_window: morning}, asks: confirmation}
    - {user: "yeah ta", status: submitted, bookings: 2}
- name: sunday after booking makes no new booking
  start: [move order 48312 to tuesday afternoon, "yes"]
  turns:
    - {user: "ah balls can u make it sunday", slots: {delivery_date: 2026-10-06}, says: [Sunday 11 October], bookings: 1}
