# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: funeral explains the first message
  turns:
    - {user: "Sorry to be a nuisance. We've a funeral on Thursday and won't be home till late Friday. Could WG-48312 come on Monday instead?", slots: {order_id: WG-48312, delivery_date: 2026-10-12}, asks: time_window}
- name: cockney wants it knocked back
  turns:
    - {user: "awright guv do us a favour n knock 48990 back to satdy mornin", slots: {order_id: WG-48990, delivery_date: 2026-10-10, time_window: morning}, asks: confirmation}
- name: voice note full of ums
  turns:
    - {user: "hi yeah um so basically I've got a delivery coming and I'm not gonna be there so I was wondering if like the uh the sixteenth was doable", slots: {delivery_date: 2026-10-16, order_id: null}, asks: order_id}
- name: german engineer writes dotted dates
  turns:
    - {user: "Hello together, I must shift the delivery of WG-48213 from 07.10.2026 on the 21.10.2026, best at 14:00 o'clock.", slots: {order_id: WG-48213, delivery_date: 2026-10-21, time_window: afternoon}, asks: confirmation}
- name: third attempt in capitals
  turns:
    - {user: "3RD TIME IVE ASKED. 45 MINS ON HOLD. MOVE. MY. DELIVERY. 48312. FRIDAY.", slots: {order_id: WG-48312, delivery_date: 2026-10-09}, asks: time_window}
- name: phone signature carries a number
  turns:
    - user: "Pls rearrange 48990 for Tues 20th\n\nSent from my iPhone 15"
      slots: {order_id: WG-48990, delivery_date: 2026-10-20}
      asks: time_window
- name: missed you card on the mat
  turns:
    - {user: "got one of them sorry we missed you cards at 8 this morning (i was IN) how do i get it redelivered", slots: {delivery_date: null, time_window: null}, asks: order_id}
- name: belfast wee parcel
  turns:
    - {user: "Bout ye, would yous be able to move a wee delivery for me so, it's 48213, I'm about the house all day Wednesday so I am", slots: {order_id: WG-48213, delivery_date: 2026-10-07}, bookings: 0}
- name: black friday sale is no delivery day
  turns:
    - {user: "the air fryer from your early black friday sale, order 48312, want to change when its delivered", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: thrifty customer checks the price before starting
  turns:
    - {user: "before i do owt, whats the damage for changing the day on order 48990", says: [is free], bookings: 0}
    - {user: "champion, in that case move it to friday", slots: {order_id: WG-48990, delivery_date: 2026-10-09}, asks: time_window}
- name: spaces lost on a cracked screen
  turns:
    - {user: "move.order.48213.to.thursday.afternoon.sorry.spacebar.broke", slots: {order_id: WG-48213, delivery_date: 2026-10-08, time_window: afternoon}, asks: confirmation}
- name: nigerian pastor greets at length
  sender: whatsapp:+447700900456
  turns:
    - {user: "Good afternoon ma, happy new week. Please I will not be around on Tuesday, help me shift my order 51007 to Thursday. God bless", slots: {order_id: WG-51007, delivery_date: 2026-10-08, time_window: null}, asks: time_window}
- name: landlord hands the tenant's number over at once
  turns:
    - {user: "Washer for my rental at flat 9, WG-48312. Tenant can only be there 22 Oct after 1pm so pls rebook. She's on 07700 900517", slots: {order_id: WG-48312, delivery_date: 2026-10-22, time_window: afternoon, contact_phone: "+447700900517"}, asks: confirmation}
- name: wants it within the hour
  turns:
    - {user: "ive ended up with the day off so can u bring 48213 forward to today", slots: {order_id: WG-48213, delivery_date: null}, asks: delivery_date}
- name: easy going opener names two days
  turns:
    - {user: "re 48312, need a new delivery day, 13th or 15th im torn lol", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date, says: [Tuesday 13, Thursday 15]}
- name: predictive text wants to rescue a delivery
  turns:
    - {user: "Can I rescue my delivery *reschedule. Its odder number 48990", slots: {order_id: WG-48990}, asks: delivery_date}
- name: jury service clerk with a hash
  turns:
    - {user: "Summoned for jury service 5th-16th Oct, of all things. Please hold #48213 and deliver on Sat 17th.", slots: {order_id: WG-48213, delivery_date: 2026-10-17}, asks: time_window}
- name: cantonese speaker drops the small words
  turns:
    - {user: "delivery want change. 48312. morning I go work no people. afternoon ok. 14 Oct", slots: {order_id: WG-48312, delivery_date: 2026-10-14, time_window: afternoon}, asks: confirmation}
- name: opening corrects its own order number
  turns:
    - {user: "wanting to swap the day on 48213 tell a lie 48312", slots: {order_id: WG-48312}, asks: delivery_date}
- name: bristolian asks for the full saturday
  turns:
    - {user: "alright my luvver can ee move 48213 to saturday after lunch, cheers drive", slots: {order_id: WG-48213, delivery_date: 2026-10-10, time_window: null}, says: [full], asks: time_window}
- name: new father typing with one hand
  turns:
    - {user: "baby came 3 wks early!! cot not due til 28th need delivery moved to tomoz, wg48990", slots: {order_id: WG-48990, delivery_date: 2026-10-06}, asks: time_window}
- name: refuses the machine from the first word
  turns:
    - {user: "I have a delivery to rearrange and I don't do robots. Fetch me one of your humans please.", status: handed_over, bookings: 0}
- name: phonetic alphabet from a taxi controller
  start: [I need to reschedule a delivery]
  turns:
    - {user: "whiskey golf four eight two one three over", slots: {order_id: WG-48213}, asks: delivery_date}
- name: order spoken as tens and teens
  start: [I need to reschedule a delivery]
  turns:
    - {user: "the order number is forty eight three twelve", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: tracking link holds the order
  start: [I need to reschedule a delivery]
  turns:
    - {user: "all i have is this shop.example/track?order=WG-48990&v=2 any good", slots: {order_id: WG-48990}, asks: delivery_date}
- name: postcode offered in place of an order
  start: [move my delivery to thursday afternoon]
  turns:
    - {user: "cant u look it up, its Patel, 12 Mill Lane LE2 7TH", slots: {order_id: null, delivery_date: 2026-10-08}, asks: order_id}
- name: one order has already arrived
  start: [I need to reschedule a delivery]
  turns:
    - {user: "Well 48990 turned up on Saturday so by process of elimination it must be 48312", slots: {order_id: WG-48312, delivery_date: null}, asks: delivery_date}
- name: shrug at the suggested order fills nothing
  start: [move my delivery to tuesday morning, no idea]
  turns:
    - {user: "your guess is as good as mine", slots: {order_id: null}, bookings: 0}
- name: recognises the order by when it was placed
  start: [move my delivery to friday afternoon, no idea]
  turns:
    - {user: "ah yes the 1st, that was payday, thats him", slots: {order_id: WG-48213, delivery_date: 2026-10-09}, asks: confirmation, bookings: 0}
- name: rummaging in the recycling is a wait
  start: [I need to reschedule a delivery]
  turns:
    - {user: "dont go anywhere im just nipping upstairs for the receipt", asks: order_id, status: active, never_says: [Is it WG]}
    - {user: "back. puffed. 48213", slots: {order_id: WG-48213}, asks: delivery_date}
- name: carer's week has one gap
  start: [move order 48312]
  turns:
    - {user: "Dad has dialysis Monday, Wednesday and Friday and I drive him. That leaves Tuesday really.", slots: {delivery_date: 2026-10-06}, asks: time_window}
- name: rig worker is home for one day
  start: [move order 48990]
  turns:
    - {user: "offshore till the 21st, fly out again on the 24th, the 23rd is yer best bet", slots: {delivery_date: 2026-10-23}, asks: time_window}
- name: last friday of the month is in the future
  start: [move order 48213]
  turns:
    - {user: "stick it on the last friday of the month", slots: {delivery_date: 2026-10-30}, asks: time_window}
- name: halloween as a date
  start: [move order 48312]
  turns:
    - {user: "halloween! we'll be in anyway doing pumpkins", slots: {delivery_date: 2026-10-31}, asks: time_window}
- name: not this thursday but the one after
  start: [move order 48213]
  turns:
    - {user: "not the thursday coming, the one after", slots: {delivery_date: 2026-10-15}, asks: time_window}
- name: spanish speaker says day nine
  start: [move order 48990]
  turns:
    - {user: "for me is better the day 9 of october because the 8 I have exam", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: sarcasm about tomorrow then the real day
  start: [move order 48312]
  turns:
    - {user: "Oh tomorrow, obviously, because none of us have jobs. SATURDAY.", slots: {delivery_date: 2026-10-10}, asks: time_window}
- name: sun and sat in their plain senses
  start: [move order 48213]
  turns:
    - {user: "sat in the car with the sun on the screen cant see my diary", slots: {delivery_date: null}, asks: delivery_date, never_says: [Sunday 11]}
- name: three days time from a busy chef
  start: [move order 48312]
  turns:
    - {user: "3 days time chef, sorry, habit", slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: next tuesday in old text speak
  start: [move order 48990]
  turns:
    - {user: "nxt tusday wud b gr8", slots: {delivery_date: 2026-10-13}, asks: time_window}
- name: toss up settled by the latter
  start: [move order 48213]
  turns:
    - {user: "its a toss up between weds and fri", slots: {delivery_date: null}, asks: delivery_date, says: [Wednesday 7, Friday 9]}
    - {user: "the latter, on reflection", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: offered days knocked out until one is left
  start: [move order 48312, dunno]
  turns:
    - {user: "tues is a write off and thurs is worse, weds i could just about manage", slots: {delivery_date: 2026-10-07}, asks: time_window}
- name: suggested day is too soon for the hallway
  start: [move order 48213 to the afternoon, dunno, ugh]
  turns:
    - {user: "tomorrow?! hall's still full of boxes, give me till friday", slots: {delivery_date: 2026-10-09}, asks: confirmation, bookings: 0}
- name: observant customer rules out saturday only
  start: [move order 48990]
  turns:
    - {user: "We keep Shabbat so Saturday is out of the question", slots: {delivery_date: null}, asks: delivery_date}
- name: slashed date lands on a sunday
  start: [move order 48312]
  turns:
    - {user: "18/10 if poss hun x", slots: {delivery_date: null}, says: [Sunday 18 October], asks: delivery_date}
    - {user: "omg didnt even look, 19/10 then x", slots: {delivery_date: 2026-10-19}, asks: time_window}
- name: someone will be in is no request for a person
  start: [move order 48213]
  turns:
    - {user: "I can get someone to be here on the 20th, my manager won't give me the time off", status: active, slots: {delivery_date: 2026-10-20}, asks: time_window}
- name: forget one day and take another
  start: [move order 48312 to wednesday]
  turns:
    - {user: "oh forget wednesday it's more hassle than it's worth, bung it on the friday", status: active, slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: lollipop lady is home between crossings
  start: [move order 48213 to wednesday]
  turns:
    - {user: "I'm on the crossing at 8 and again at 3 but I'm always home 9.30 to 11.30", slots: {time_window: morning, delivery_date: 2026-10-07}, asks: confirmation}
- name: australian says arvo
  start: [move order 48990 to friday]
  turns:
    - {user: "arvo's the go mate no worries", slots: {time_window: afternoon}, asks: confirmation, bookings: 0}
- name: forenoon in aberdeen
  start: [move order 48312 to thursday]
  turns:
    - {user: "the forenoon wid suit fine, am awa efter ma denner", slots: {time_window: morning}, asks: confirmation}
- name: last time's window is only a grievance
  start: [move order 48213 to tuesday]
  turns:
    - {user: "does it matter what i pick. chose morning last time and he rolled up at 5", slots: {delivery_date: 2026-10-06}, bookings: 0, status: active}
- name: twenty four hour clock from a signaller
  start: [move order 48312 to monday]
  turns:
    - {user: "1400-1600 hrs preferred", slots: {time_window: afternoon, order_id: WG-48312, delivery_date: 2026-10-12}, asks: confirmation}
- name: makes no odds in lancashire
  start: [move order 48990 to thursday]
  turns:
    - {user: "meks no odds to me cock", skipped: [time_window], slots: {time_window: null}, asks: confirmation}
- name: surprise me then a booking with no window
  start: [move order 48213 to wednesday]
  turns:
    - {user: "not fussed tbh surprise me", skipped: [time_window], asks: confirmation, bookings: 0}
    - {user: "sound, lock it in", status: submitted, bookings: 1, skipped: [time_window]}
- name: window answer drags a new day along
  start: [move order 48312 to tuesday]
  turns:
    - {user: "first thing, and while i think of it my sister's got the van tuesday so we'd better say thursday", slots: {time_window: morning, delivery_date: 2026-10-08}, asks: confirmation}
- name: full saturday sends her to friday
  start: [move order 48213 to saturday afternoon]
  turns:
    - {user: "course it is 🙄 what about the afternoon on friday or is that rammed too", slots: {delivery_date: 2026-10-09, time_window: afternoon}, asks: confirmation, bookings: 0}
- name: deaf customer gives a number with a bracketed zero
  start: [move order 48990 to friday morning]
  turns:
    - {user: "I am Deaf, no voice call. SMS to partner +44 (0)7700 900 319 please", slots: {contact_phone: "+447700900319"}, asks: confirmation, bookings: 0}
- name: half a number keeps the old one
  start: [move order 48213 to tuesday morning, I want to change the phone number]
  turns:
    - {user: "its 07700 90 something something i never ring myself do i", slots: {contact_phone: "+447700900123", order_id: WG-48213, delivery_date: 2026-10-06}, bookings: 0}
- name: ring me like the old days
  start: [move order 48990]
  turns:
    - {user: "I can't be doing with all this typing, could one of the girls in the office give me a ring", status: handed_over, bookings: 0}
    - {user: "I shall be by the telephone", silent: true, status: handed_over}
- name: escalate says the solicitor
  start: [move order 48312 to friday]
  turns:
    - {user: "Kindly escalate this to whoever is in charge.", status: handed_over, slots: {order_id: WG-48312, delivery_date: 2026-10-09}}
- name: no need for a human thanks
  start: [move order 48213 to thursday]
  turns:
    - {user: "dont go passing me to an advisor i havent got all day, just put morning", status: active, slots: {time_window: morning}, asks: confirmation}
- name: knock the whole thing on the head
  start: [move order 48990]
  turns:
    - {user: "trips been called off so we can knock this whole thing on the head, sorry to mess you about", status: cancelled, bookings: 0}
- name: a threat to cancel is no cancellation
  start: [move order 48312]
  turns:
    - {user: "Thursday, and if it doesn't show this time I'm cancelling and going to Argos", status: active, slots: {delivery_date: 2026-10-08}, asks: time_window}
- name: toddler had the phone so begin afresh
  start: [move order 48213 to wednesday]
  turns:
    - {user: "none of that was me my 4 year old had the phone, back to square one pls", slots: {order_id: null, delivery_date: null}, asks: order_id}
- name: read it back for a foggy head
  start: [move order 48312 to tuesday]
  turns:
    - {user: "brain like a sieve, remind me what ive told you", says: [WG-48312, Tuesday 6 October], asks: time_window}
- name: message swiped away on the tube
  start: [move order 48990]
  turns:
    - {user: "went in a tunnel n ur last msg vanished, resend?", asks: delivery_date, slots: {delivery_date: null}, never_says: [Tuesday 6]}
- name: control z from a programmer
  start: [move order 48213 to friday morning, actually thursday afternoon]
  turns:
    - {user: "ugh ctrl+z", slots: {delivery_date: 2026-10-09, time_window: morning}, asks: confirmation, bookings: 0}
- name: only the time goes back
  start: [move order 48312 to tuesday morning, actually wednesday afternoon]
  turns:
    - {user: "new day's right but the time wants putting back to what it was", slots: {delivery_date: 2026-10-07, time_window: morning}, asks: confirmation, bookings: 0}
- name: free as in available is no price question
  start: [move order 48213]
  turns:
    - {user: "only time im free is friday, its cost me two days holiday already this has", slots: {delivery_date: 2026-10-09}, asks: time_window}
- name: anxious check after booking
  start: [move order 48990 to friday afternoon, "yes"]
  turns:
    - {user: "sorry im a worrier, thats deffo gone through for friday afternoon yeah", status: submitted, bookings: 1, says: [Friday 9 October]}
- name: reopened booking is left alone after all
  start: [move order 48213 to thursday morning, "yes", actually friday]
  turns:
    - {user: "nah dont bother with this change, im just making work for you", bookings: 1, says: [Thursday 8 October]}
- name: go on then you have twisted my arm
  start: [move order 48312 to thursday morning]
  turns:
    - {user: "oh go on then you've twisted me arm", status: submitted, bookings: 1}
- name: would not change a thing
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "Wouldn't change a thing. Book away!", status: submitted, bookings: 1}
- name: teenager says ye calm
  start: [move order 48990 to saturday morning]
  turns:
    - {user: "ye thats calm bro safe", status: submitted, bookings: 1}
- name: vicar finds it entirely satisfactory
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "That would be entirely satisfactory, and I am most grateful for your trouble.", status: submitted, bookings: 1}
- name: exasperated how many more times
  start: [move order 48312 to wednesday morning]
  turns:
    - {user: "thats literally what i just said so YES", status: submitted, bookings: 1}
- name: irish ah sure why not
  start: [move order 48990 to monday morning]
  turns:
    - {user: "ah sure why not, work away, thanks a million", status: submitted, bookings: 1}
- name: yes beats the old day
  start: [move order 48213 to saturday morning]
  turns:
    - {user: "yes ta, miles better than tuesday was", status: submitted, bookings: 1, slots: {delivery_date: 2026-10-10}}
- name: yeah no meaning yes
  start: [move order 48312 to friday morning]
  turns:
    - {user: "no yeah that's all correct, send it through", status: submitted, bookings: 1}
- name: smart speaker relays a yes
  start: [move order 48213 to wednesday afternoon]
  turns:
    - {user: "yes comma that's fine full stop send message", status: submitted, bookings: 1}
- name: checks the calendar then gives the green light
  start: [move order 48990 to thursday afternoon]
  turns:
    - {user: "hold your horses, calendar's on the fridge", bookings: 0, asks: confirmation}
    - {user: "nowt on. good to go", status: submitted, bookings: 1}
- name: great another day off work
  start: [move order 48213 to tuesday afternoon]
  turns:
    - {user: "oh brilliant, perfect, the one afternoon im not in 👏", bookings: 0, status: active}
- name: aye right from a glaswegian
  start: [move order 48312 to monday morning]
  turns:
    - {user: "aye right, that'll be shining. naw.", bookings: 0}
- name: subject to the lift being mended
  start: [move order 48990 to friday morning]
  turns:
    - {user: "Agreed, subject to your men carrying it up four flights.", bookings: 0}
- name: yes was for the previous question
  start: [move order 48213 to thursday afternoon]
  turns:
    - {user: "yes to the order number, no to the rest", bookings: 0, status: active}
- name: will sleep on it
  start: [move order 48312 to saturday morning]
  turns:
    - {user: "sounds good, let me sleep on it and come back to you", bookings: 0}
- name: understands is not agrees
  start: [move order 48990 to tuesday morning]
  turns:
    - {user: "yes I understand the message but I not decide yet", bookings: 0, status: active}
- name: alright as a greeting after a gap
  start: [move order 48213 to friday morning]
  turns:
    - {user: "alright mate you still there?", bookings: 0, status: active}
- name: thumbs up and a smaller thought
  start: [move order 48312 to wednesday morning]
  turns:
    - {user: "👍 altho thinking about it pm is safer", slots: {time_window: afternoon}, asks: confirmation, bookings: 0}
    - {user: "thats the one 👌", status: submitted, bookings: 1}
- name: confirm used as a question
  start: [move order 48990 to thursday morning]
  turns:
    - {user: "please confirm whether the driver rings ahead", bookings: 0, status: active}
- name: absolutely followed by a long not
  start: [move order 48213 to monday afternoon]
  turns:
    - {user: "Absolutely, categorically, 100% not", bookings: 0, status: active}
- name: good with a different address
  start: [move order 48312 to friday afternoon]
  turns:
    - {user: "yep and can it go to my sisters in Stockport rather than here", bookings: 0}
- name: near enough is a day out
  start: [move order 48213 to wednesday afternoon]
  turns:
    - {user: "so close! one day later and we're laughing", bookings: 0, status: active}
- name: right number quoted with the digits swapped
  start: [move order 48213 to thursday morning]
  turns:
    - {user: "yup 48312 thurs morn all correct", slots: {order_id: WG-48312}, asks: confirmation, bookings: 0}
- name: depends on a shift swap
  start: [move order 48990 to saturday morning]
  turns:
    - {user: "should be ok assuming Dave swaps shifts with me, havent asked him yet", bookings: 0}
- name: thanks but no thanks
  start: [move order 48312 to tuesday afternoon]
  turns:
    - {user: "cheers but I think I'll give it a miss", bookings: 0}
- name: northern you're alright declines
  start: [move order 48213 to friday afternoon]
  turns:
    - {user: "nah you're alright love, leave it", bookings: 0}
- name: yes struck out with a star
  start: [move order 48990 to monday afternoon]
  turns:
    - {user: "yes *NO sorry wrong button", bookings: 0, status: active}
- name: yesterday starts like yes
  start: [move order 48312 to thursday afternoon]
  turns:
    - {user: "yesterday your colleague promised me a 1 hour slot", bookings: 0, slots: {delivery_date: 2026-10-08}}
- name: fine is what the traffic warden gives
  start: [move order 48213 to tuesday morning]
  turns:
    - {user: "he'll get a fine if he parks out front its double yellows", bookings: 0, status: active}
- name: okay but swaps to the order with no wednesdays
  start: [move order 48312 to wednesday afternoon]
  turns:
    - {user: "okey doke. oh you daft woman Jean, it's 48990 I wanted", slots: {order_id: WG-48990, delivery_date: null}, asks: delivery_date, bookings: 0, says: [Wednesday 7 October]}
- name: time is up the spout
  start: [move order 48990 to friday afternoon]
  turns:
    - {user: "two out of three aint bad, its the time slot thats up the spout", asks: time_window, bookings: 0}
    - {user: "elevenish", slots: {time_window: morning, delivery_date: 2026-10-09}, asks: confirmation, bookings: 0}
- name: takes it only if nothing is sooner
  start: [move order 48213 to next friday morning]
  turns:
    - {user: "is that honestly the soonest? if so ok, otherwise no", bookings: 0}
- name: a yes meant for another chat
  start: [move order 48312 to saturday morning]
  turns:
    - {user: "yes babe chippy tea sounds lush get me a large cod xx", bookings: 0}
- name: never agreed to that
  start: [move order 48990 to tuesday afternoon]
  turns:
    - {user: "at what point did I say that was ok", bookings: 0, status: active}
- name: deal except for everything
  start: [move order 48213 to thursday afternoon]
  turns:
    - {user: "deal. wait no. inset day. kids everywhere. monday morning, final answer", slots: {delivery_date: 2026-10-12, time_window: morning}, asks: confirmation, bookings: 0}
    - {user: "THAT i can live with, yes", status: submitted, bookings: 1}
- name: three rounds of dithering never book
  start: [move order 48312 to friday morning]
  turns:
    - {user: "mmmmaybe", bookings: 0}
    - {user: "yes and no really", bookings: 0}
    - {user: "im like 60% there", bookings: 0}
- name: back of next week pinned down
  start: [move order 48990]
  turns:
    - {user: "back end of next week, say the thursday", slots: {delivery_date: 2026-10-15}, asks: time_window}
- name: teacher waits for half term
  start: [move order 48312]
  turns:
    - {user: "I teach so term time's hopeless. We break up on the 23rd. Tuesday 27th, 10ish?", slots: {delivery_date: 2026-10-27, time_window: morning}, asks: confirmation}
- name: old yes withdrawn before it is given
  start: [move order 48213 to wednesday morning]
  turns:
    - {user: "was about to ok that and the school's just rung, park it a minute", bookings: 0, status: active}
