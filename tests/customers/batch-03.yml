# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: night nurse opens without a single full stop
  turns:
    - {user: "hiya im on nights til weds and ill be dead to the world so 48312 needs shifting to friday afternoon ta", slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation, bookings: 0}
- name: retired major writes a letter
  turns:
    - {user: "Dear Sirs, Further to your notice of 2nd October concerning order WG-48990, I should be obliged if delivery were deferred until the morning of Thursday 15th. Yours faithfully, R. Pemberton (Maj., retd)", slots: {order_id: WG-48990, delivery_date: 2026-10-15, time_window: morning}, asks: confirmation}
- name: polish builder is not in home
  turns:
    - {user: "Hello, tomorrow nobody is in home because work. Is possible bring my order 48213 in Saturday on morning?", slots: {order_id: WG-48213, delivery_date: 2026-10-10, time_window: morning}, asks: confirmation}
- name: van driver dictates his punctuation
  turns:
    - {user: "change my delivery please full stop order number is four eight nine nine zero full stop I want it on the thirteenth of October full stop", slots: {order_id: WG-48990, delivery_date: 2026-10-13}, asks: time_window}
- name: geordie cannot be in the morra
  turns:
    - {user: "alreet pet a cannit be in the morra can yous move me parcel to thorsday", slots: {delivery_date: 2026-10-08, order_id: null}, asks: order_id}
- name: sarcastic opener about two wasted days
  turns:
    - {user: "Loved spending Friday AND Saturday staring out the window for a van that never came. Really special. Rebook WG-48312.", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: pasted dispatch text with a reply underneath
  turns:
    - user: "\"Your order WG-48213 is due Tue 6 Oct\"\n\nthats no use to me, needs moving to the 14th"
      slots: {order_id: WG-48213, delivery_date: 2026-10-14}
      asks: time_window
- name: one word greeting then a dishwasher
  turns:
    - {user: "Morning! Bit of a diary clash with the dishwasher delivery, hoping to rearrange", slots: {time_window: null, delivery_date: null}, asks: order_id}
- name: student in lower case shorthand
  turns:
    - {user: "yo can u push wg48312 bk 2 nxt thurs got lectures all this wk", slots: {order_id: WG-48312, delivery_date: 2026-10-15}, asks: time_window}
- name: does not want to cancel only to move
  turns:
    - {user: "I'm not after cancelling anything, I still want the wardrobe, it only needs to come on a different day. Ref 48990", status: active, slots: {order_id: WG-48990}, asks: delivery_date}
- name: price and house number crowd the order
  turns:
    - {user: "paid £1299 for a sofa going to 14 Albion Road, order's 48312, and now i have to rearrange the delivery", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: second customer kindly prepones
  sender: whatsapp:+447700900456
  turns:
    - {user: "Respected team, my order WG-51007 is scheduled for 20th Oct but I will be out of station. Kindly prepone the same to 12th Oct and do the needful.", slots: {order_id: WG-51007, delivery_date: 2026-10-12, contact_phone: "+447700900456"}, asks: time_window}
- name: grandad signs off with a day in his surname
  turns:
    - {user: "PLEASE ALTER DELIVERY OF ORDER 48213 THANK YOU FROM MR J MAY AGED 81", slots: {order_id: WG-48213, delivery_date: null}, asks: delivery_date}
- name: fat thumbs mangle the whole request
  turns:
    - {user: "need to reshedual my delivary oder 48312 too firday mornign", slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: morning}, asks: confirmation}
- name: office manager sends a list
  turns:
    - user: "Redelivery request\nRef: WG-48990\nCurrent date: 08/10\nNew date: 16/10\nSlot: PM\nSite contact: 07700 900871"
      slots: {order_id: WG-48990, delivery_date: 2026-10-16, time_window: afternoon, contact_phone: "+447700900871"}
      asks: confirmation
- name: daughter tries her mother's order from her own phone
  sender: whatsapp:+447700900456
  turns:
    - {user: "messaging for my mum shes hopeless with phones, hers is 48312 and she wants it moved to the 13th", slots: {order_id: null, delivery_date: 2026-10-13}, asks: order_id}
- name: glaswegian opens with what he cannae do
  turns:
    - {user: "cannae dae wednesday pal, need tae change the delivery fur 48213", slots: {order_id: WG-48213, delivery_date: null}, asks: delivery_date}
- name: hopeful opener for a day of rest
  turns:
    - {user: "long shot but any danger of getting 48312 moved to this sunday, only day the whole house is in", slots: {order_id: WG-48312, delivery_date: null}, says: [Sunday 11 October], asks: delivery_date}
- name: plasterer and electrician come before the fridge
  turns:
    - {user: "Kitchen's running late. Plasterer is in on the 7th, sparky on the 9th, so please move the fridge (WG-48213) to the 19th.", slots: {order_id: WG-48213, delivery_date: 2026-10-19}, asks: time_window}
- name: french lodger wants to report the delivery
  turns:
    - {user: "Good evening, I would like to change the date of my command n°48990 for the friday 23 octobre in the after-noon, thanks by advance", slots: {order_id: WG-48990, delivery_date: 2026-10-23, time_window: afternoon}, asks: confirmation}
- name: opener that pre-approves still gets read back
  turns:
    - {user: "in a rush, move 48213 to thurs AM, yes im sure, yes to whatever you ask next", slots: {order_id: WG-48213, delivery_date: 2026-10-08, time_window: morning}, asks: confirmation, bookings: 0}
- name: emoji parent with a party at the weekend
  turns:
    - {user: "Heyy 👋 little one turns 6 on Saturday 🎂 so could the trampoline delivery be moved to Friday?? xx", slots: {delivery_date: 2026-10-09, order_id: null}, asks: order_id}
    - {user: "found it!! 🙈 48312 xx", slots: {order_id: WG-48312, delivery_date: 2026-10-09}, asks: time_window}
- name: double nine and an oh
  start: [I need to reschedule a delivery]
  turns:
    - {user: "er it says four eight double nine oh on here", slots: {order_id: WG-48990}, asks: delivery_date}
- name: invoice and account numbers read out first
  start: [I need to reschedule a delivery]
  turns:
    - {user: "theres three numbers on this thing, invoice 77120, account 30551 and order 48213, take your pick", slots: {order_id: WG-48213}, asks: delivery_date}
- name: lamp can stay and the bed must move
  start: [I need to reschedule a delivery]
  turns:
    - {user: "48213 is the lamp, leave that be. It's the bed I'm on about, 48990", slots: {order_id: WG-48990}, asks: delivery_date}
- name: looking for reading glasses costs nothing
  start: [I need to reschedule a delivery]
  turns:
    - {user: "ooh now you're asking, bear with while I fetch my specs", asks: order_id, never_says: [Is it WG]}
    - {user: "two ticks the laptop's doing an update", asks: order_id, status: active, never_says: [Is it WG]}
    - {user: "here we are WG 48 312", slots: {order_id: WG-48312}}
- name: binned email then that'll be the one
  start: [move my delivery to friday morning]
  turns:
    - {user: "binned the email didnt i", says: [WG-48213], slots: {order_id: null}}
    - {user: "that'll be the badger", slots: {order_id: WG-48213}, asks: confirmation, bookings: 0}
- name: suggested order is the other parcel
  start: [move my delivery to friday morning, no idea]
  turns:
    - {user: "yeah that's one of mine but the one I need is 48990", slots: {order_id: WG-48990}, asks: confirmation, bookings: 0}
- name: smudged label leaves two orders
  start: [I need to reschedule a delivery]
  turns:
    - {user: "its smudged, could be 48213 could be 48312", slots: {order_id: null}, asks: order_id, status: active}
- name: stuck key adds a digit
  start: [I need to reschedule a delivery]
  turns:
    - {user: "reckon its WG-483122", slots: {order_id: null}, asks: order_id, says: [WG-483122]}
    - {user: "keyboard sticks lol only one 2 on the end, WG-48312", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: purchase day offered in place of the order
  start: [I need to reschedule a delivery]
  turns:
    - {user: "havent got a number but i bought it thursday morning off your website", slots: {delivery_date: null, time_window: null}, asks: order_id}
- name: rota leaves one day off
  start: [move order 48213]
  turns:
    - {user: "Rota's just come out. They've got me in Tuesday, Wednesday and Friday. Thursday I'm off.", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: day after the flight lands
  start: [move order 48312]
  turns:
    - {user: "we land back from Tenerife on the 19th so the day after that", slots: {delivery_date: 2026-10-20}, asks: time_window}
- name: a week on thursday in yorkshire
  start: [move order 48213]
  turns:
    - {user: "mek it a week on thursday love", slots: {delivery_date: 2026-10-15}, asks: time_window}
- name: a fortnight from today
  start: [move order 48990]
  turns:
    - {user: "floor wont be down for a bit so call it a fortnight today", slots: {delivery_date: 2026-10-19}, asks: time_window}
- name: out loud through the whole week
  start: [move order 48312]
  turns:
    - {user: "um tuesday no thats swimming wednesday no ive got the dentist go on then friday", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: bins and market are not requests
  start: [move order 48213]
  turns:
    - {user: "Wednesday is bin day and you'll never get down our lane, Saturday's the market so same problem", slots: {delivery_date: null}, asks: delivery_date}
- name: autocorrect turns friday into fridge and gets starred
  start: [move order 48213]
  turns:
    - {user: "fridge please", slots: {delivery_date: null}, asks: delivery_date}
    - {user: "*FRIDAY stupid phone", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: dictated twenty second is no wait
  start: [move order 48312]
  turns:
    - {user: "let's say the twenty second if you've got it", slots: {delivery_date: 2026-10-22}, asks: time_window}
- name: pensioner's weekday and date disagree
  start: [move order 48213]
  turns:
    - {user: "My son says to ask for Wednesday the 15th dear", slots: {delivery_date: null}, asks: delivery_date, says: [Wednesday 14, Thursday 15]}
    - {user: "he meant the Wednesday", slots: {delivery_date: 2026-10-14}, asks: time_window}
- name: house move falls past the limit
  start: [move order 48312]
  turns:
    - {user: "dont get the keys for ages yet, pencil us in for 12th nov", slots: {delivery_date: null}, says: [12 November], asks: delivery_date}
    - {user: "ffs. 2nd nov then and itll have to live in the garage", slots: {delivery_date: 2026-11-02}, asks: time_window}
- name: working from home on the barred weekday
  start: [move order 48990]
  turns:
    - {user: "im wfh this weds so thats the obvious one", slots: {delivery_date: null}, says: [Wednesday 7 October], asks: delivery_date}
- name: cannot beat a day is praise
  start: [move order 48213]
  turns:
    - {user: "can't see why Thursday wouldn't work", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: middle of the three offered days
  start: [move order 48213, dunno]
  turns:
    - {user: "middle one ta", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: number of dogs picks no choice
  start: [move order 48213, dunno]
  turns:
    - {user: "ive got 2 dogs going mental here cant think straight", slots: {delivery_date: null}, asks: delivery_date}
- name: grudging yes to the suggested day
  start: [move order 48213 to the morning, dunno, ugh]
  turns:
    - {user: "spose it'll have to be", slots: {delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: cancelled physio frees a day
  start: [move order 48312]
  turns:
    - {user: "my physio just rang to cancel so I'm now free on the 13th", status: active, slots: {delivery_date: 2026-10-13}, asks: time_window}
- name: night porter sleeps through mornings
  start: [move order 48213 to thursday]
  turns:
    - {user: "i get in at 7am and sleep til 12, anything after that im up and about", slots: {time_window: afternoon, delivery_date: 2026-10-08}, asks: confirmation}
- name: leaves for a shift at midday
  start: [move order 48312 to friday]
  turns:
    - {user: "has to be before I leave for work at midday", slots: {time_window: morning, delivery_date: 2026-10-09}, asks: confirmation}
- name: half two ish is a time and not a date
  start: [move order 48213 to wednesday]
  turns:
    - {user: "half 2ish would do us", slots: {time_window: afternoon, delivery_date: 2026-10-07}, asks: confirmation}
- name: farmer wants the crack of dawn
  start: [move order 48990 to tuesday]
  turns:
    - {user: "crack o dawn, early as you like, im up wi the cows", slots: {time_window: morning}, asks: confirmation}
- name: six of one skips the window
  start: [move order 48213 to friday]
  turns:
    - {user: "six of one half a dozen of the other really", skipped: [time_window], slots: {time_window: null, delivery_date: 2026-10-09}, asks: confirmation}
- name: housebound with a broken leg skips the window
  start: [move order 48312 to thursday]
  turns:
    - {user: "leg's in plaster im going nowhere, come whenever suits the driver", skipped: [time_window], asks: confirmation}
    - {user: "oh the nurse comes in the morning actually so best say afternoon", slots: {time_window: afternoon}, skipped: [], asks: confirmation, bookings: 0}
- name: football dad meets the full window
  start: [move order 48213 to saturday]
  turns:
    - {user: "lad's got footy in the morning so itll need to be pm", slots: {time_window: null, delivery_date: 2026-10-10}, says: [full], asks: time_window}
- name: not a morning person asks for nobody
  start: [move order 48312 to friday]
  turns:
    - {user: "I am really not a morning person haha, afternoon 100%", status: active, slots: {time_window: afternoon}, asks: confirmation}
- name: drowned phone and a neighbour's number
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "07700 900123 went in the washing machine, driver wants Sheila next door on 07700 900642", slots: {contact_phone: "+447700900642", order_id: WG-48213}, asks: confirmation, bookings: 0}
- name: mobile dictated with doubles
  start: [move order 48312 to friday afternoon, I want to change the phone number]
  turns:
    - {user: "oh double seven double oh nine double oh three two one", slots: {contact_phone: "+447700900321"}, asks: confirmation}
- name: wants somebody with a pulse
  start: [move order 48213]
  turns:
    - {user: "is there anybody there with an actual pulse i could deal with", status: handed_over, bookings: 0}
- name: organ grinder and a day
  start: [move order 48312]
  turns:
    - {user: "Thursday. Now put me through to the organ grinder, I've had enough of the monkey.", status: handed_over, slots: {order_id: WG-48312, delivery_date: 2026-10-08}}
- name: spoke to an agent already and wants no more
  start: [move order 48213]
  turns:
    - {user: "the agent i spoke to on saturday said you could do the 16th so that please", status: active, slots: {delivery_date: 2026-10-16}, asks: time_window}
- name: sack it off the neighbour is in
  start: [move order 48213 to thursday]
  turns:
    - {user: "ah sack it off, next door says she'll take it in so no need to move it", status: cancelled, bookings: 0}
- name: pigs ear wants a clean slate
  start: [move order 48312 to friday]
  turns:
    - {user: "ive made a right pigs ear of this can we wipe it and go from the top", slots: {order_id: null, delivery_date: null}, asks: order_id}
- name: lost the thread after the doorbell
  start: [move order 48990 to thursday]
  turns:
    - {user: "sorry that was the door. where had we got up to", says: [WG-48990, Thursday 8 October], asks: time_window}
- name: come again twice costs nothing
  start: [I need to reschedule a delivery]
  turns:
    - {user: "you what duck?", asks: order_id, never_says: [Is it WG]}
    - {user: "please one more time the question, my english is slow", asks: order_id, status: active, never_says: [Is it WG]}
- name: fears being stung for a saturday
  start: [move order 48213 to thursday]
  turns:
    - {user: "would i get stung for extra if it was a saturday", says: [is free], slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: wrong week so put it back
  start: [move order 48312 to thursday morning, actually friday]
  turns:
    - {user: "ignore that last one i was looking at septembers calendar, put it back how it was", slots: {delivery_date: 2026-10-08, time_window: morning}, asks: confirmation, bookings: 0}
- name: right the first time after three days
  start: [move order 48213 to tuesday afternoon, actually thursday, actually friday]
  turns:
    - {user: "oh im useless. had it right first time didnt i, go with that", slots: {delivery_date: 2026-10-06}, asks: confirmation, bookings: 0}
- name: held day goes out of the window
  start: [move order 48312 to thursday]
  turns:
    - {user: "bugger, thursdays gone out the window, boss just called me in", slots: {delivery_date: null}, asks: delivery_date}
- name: thanks after booking mention a day
  start: [move order 48213 to thursday morning, "yes"]
  turns:
    - {user: "smashing, that means i can still get to bingo on friday", status: submitted, bookings: 1, slots: {delivery_date: 2026-10-08}}
- name: wife overrules a finished booking
  start: [move order 48312 to friday morning, "yes"]
  turns:
    - {user: "ah. been informed by the wife we're at her mothers friday. shouldve said saturday", slots: {delivery_date: 2026-10-10, time_window: morning, order_id: WG-48312}, asks: confirmation, bookings: 1}
    - {user: "yes she has approved this one", status: submitted, bookings: 2}
- name: brummie says bostin
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "bostin, get it booked bab", status: submitted, bookings: 1}
- name: furious but consenting
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "YES. Christ. It'd have been quicker to walk to the warehouse", status: submitted, bookings: 1}
- name: no complaints from this end
  start: [move order 48990 to tuesday morning]
  turns:
    - {user: "no complaints this end, crack on", status: submitted, bookings: 1}
- name: cannot wait is not a wait
  start: [move order 48213 to saturday morning]
  turns:
    - {user: "Yesss can't wait!! been sat on deckchairs for a month", status: submitted, bookings: 1}
- name: portuguese cleaner is agree
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "is all correct, I am agree, thank you very much", status: submitted, bookings: 1}
- name: yes and will cancel the hairdresser
  start: [move order 48213 to friday morning]
  turns:
    - {user: "yes do it, i'll just cancel my hair appointment", status: submitted, bookings: 1}
- name: thumb slips on yes please
  start: [move order 48990 to thursday afternoon]
  turns:
    - {user: "yed pleasr", status: submitted, bookings: 1}
- name: yes with a polite sign off
  start: [move order 48312 to friday morning]
  turns:
    - {user: "That's the ticket, thank you. Enjoy the rest of your afternoon", status: submitted, bookings: 1, slots: {time_window: morning}}
- name: nothing wants changing after a slip of the finger
  start: [move order 48213 to wednesday morning]
  turns:
    - {user: "nope", status: active, bookings: 0, says: [change]}
    - {user: "oh nothing, misread it, show us it again", asks: confirmation, bookings: 0, says: [Wednesday 7 October]}
    - {user: "aye grand", status: submitted, bookings: 1}
- name: ex forces rogers the readback
  start: [move order 48312 to tuesday afternoon]
  turns:
    - {user: "Roger that. 48312, Tues 6th, PM. Proceed.", status: submitted, bookings: 1}
- name: yeah right like last time
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "yeah right, like you lot have ever turned up when you said", bookings: 0}
- name: okay provided they take the old one
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "ok so long as they cart the old mattress off with them", bookings: 0}
- name: must run it past her indoors
  start: [move order 48990 to friday morning]
  turns:
    - {user: "looks right to me but dont press the button til ive run it past her indoors", bookings: 0, status: active}
    - {user: "shes given it the nod, go ahead", status: submitted, bookings: 1}
- name: dictated yes meant for a child
  start: [move order 48213 to wednesday afternoon]
  turns:
    - {user: "yes you can have a biscuit Alfie mummy's on the phone", bookings: 0}
- name: yeah no that is wrong
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yeah no thats not it at all", bookings: 0, status: active}
- name: perfect apart from the day
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "spot on bar the day", bookings: 0, asks: delivery_date}
    - {user: "wanted the tuesday after, 13th", slots: {delivery_date: 2026-10-13}, asks: confirmation, bookings: 0}
- name: happy yes echoes the wrong day
  start: [move order 48312 to thursday morning]
  turns:
    - {user: "Lovely, see you Friday then!", bookings: 0, status: active}
- name: yes then a gasp in the same breath
  start: [move order 48990 to thursday morning]
  turns:
    - {user: "yep all good oh no hang about thats the day of the MOT", bookings: 0, status: active}
- name: yes with the work mobile tacked on
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "Confirmed. PS use my work mobile 07700900734, no signal on the other", slots: {contact_phone: "+447700900734"}, asks: confirmation, bookings: 0}
    - {user: "bang on", status: submitted, bookings: 1}
- name: asks what a yes would commit to
  start: [move order 48312 to saturday morning]
  turns:
    - {user: "if i say yes am i stuck with it", bookings: 0, status: active}
- name: fine then do not bother
  start: [move order 48213 to wednesday morning]
  turns:
    - {user: "Fine. You know what, don't bother. I'll leave the delivery where it was.", status: cancelled, bookings: 0}
- name: pencil it in is not ink
  start: [move order 48990 to monday afternoon]
  turns:
    - {user: "thats a provisional yes, ill know for definite tonight", bookings: 0}
- name: would love to say yes
  start: [move order 48312 to friday morning]
  turns:
    - {user: "would love to say yes but ive just clocked im in Leeds friday", bookings: 0, status: active}
- name: correct me is not correct
  start: [move order 48213 to thursday afternoon]
  turns:
    - {user: "correct me if im wrong but didnt i ask for the morning", bookings: 0, status: active}
- name: right day wrong parcel
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "day and time are great yes, only ive gone and given you the kettle. telly is 48312", slots: {order_id: WG-48312, delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation, bookings: 0}
- name: sure when pigs fly
  start: [move order 48312 to tuesday morning]
  turns:
    - {user: "sure, when pigs fly", bookings: 0}
- name: agrees only if free
  start: [move order 48990 to saturday morning]
  turns:
    - {user: "go for it unless theres a charge", bookings: 0, status: active}
    - {user: "in that case fill your boots", status: submitted, bookings: 1}
- name: ok acknowledges while reading
  start: [move order 48213 to monday morning]
  turns:
    - {user: "ok ok ok lemme read it properly", bookings: 0, asks: confirmation}
- name: yes but same day a week later
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "thursday yes but next weeks one not this", slots: {delivery_date: 2026-10-15}, asks: confirmation, bookings: 0}
- name: approval pending a human
  start: [move order 48213 to friday morning]
  turns:
    - {user: "Seems OK however I want a member of staff to go over it with me before anything is booked", status: handed_over, bookings: 0}
- name: yes and a sunday afterthought
  start: [move order 48312 to saturday morning]
  turns:
    - {user: "go on then. ooh or better still make it the sunday", bookings: 0, slots: {delivery_date: 2026-10-10}, says: [Sunday 11 October], asks: confirmation}
- name: scouser says is it heck
  start: [move order 48990 to friday afternoon]
  turns:
    - {user: "is it heck right la", bookings: 0, status: active}
- name: auto reply from a moving car
  start: [move order 48213 to tuesday afternoon]
  turns:
    - {user: "I'm driving with Focus turned on. I'll see your message when I get where I'm going.", bookings: 0, status: active}
- name: agrees outside the school run
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "yh fine just not between 3 and half past im at the school gates", bookings: 0, slots: {delivery_date: 2026-10-07}}
- name: does not recognise the number read back
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "all fine except that mobile is my ex husbands", bookings: 0, asks: contact_phone}
    - {user: "mines 07700-900-288", slots: {contact_phone: "+447700900288"}, asks: confirmation, bookings: 0}
- name: husband said yes and she did not
  start: [move order 48990 to tuesday afternoon]
  turns:
    - {user: "Keith says yes but Keith isn't the one who has to wait in", bookings: 0}
- name: welsh yes with a swap of window
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "tidy, only do it before lunch is it butt", slots: {time_window: morning, delivery_date: 2026-10-09}, asks: confirmation, bookings: 0}
- name: eve of the in-laws arriving
  start: [move order 48312]
  turns:
    - {user: "in-laws descend on the 24th and they need something to sleep on, so the day before please", slots: {delivery_date: 2026-10-23}, asks: time_window}
- name: cat on the keyboard then a proper answer
  start: [move order 48990 to thursday]
  turns:
    - {user: ";;;;;lkjjjjj", asks: time_window, reworded: true}
    - {user: "apologies that was the cat. b4 noon", slots: {time_window: morning}, asks: confirmation}
- name: romanian picker asks what the button does
  start: [move order 48213 to saturday morning]
  turns:
    - {user: "sorry what happen after I press yes", bookings: 0, status: active}
