# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "Yorkshire approval"
  turns:
    - user: "now then, can tha move 48213 to friday morning"
      asks: "confirmation"
      slots: {"order_id": "WG-48213"}
    - user: "champion, that'll do us"
      status: "submitted"
      bookings: 1
- name: "tired parent agrees in lower case"
  start: ["move order 48312 to wednesday afternoon"]
  turns:
    - user: "ya thats fine sry for slow reply baby was feeding"
      status: "submitted"
      bookings: 1
- name: "asks nicely for it to be booked"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "Could you book that in for me then please"
      status: "submitted"
      bookings: 1
- name: "does not need changes"
  start: ["move order 48213 to 14 October afternoon"]
  turns:
    - user: "dont need to change anything else, confirm"
      status: "submitted"
      bookings: 1
- name: "yes with the reason for the move"
  start: ["move order 48312 to 16 October morning"]
  turns:
    - user: "Yes thanks, wouldnt of had to move it if work hadnt swapped my Tuesday"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-16"}
- name: "lock it in"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "bang on 👌 lock it in"
      status: "submitted"
      bookings: 1
- name: "agreement with a slipped key"
  start: ["move order 48312 to 13 October morning"]
  turns:
    - user: "Yea that's fins"
      status: "submitted"
      bookings: 1
- name: "teenager agrees for his mum"
  turns:
    - user: "my mum wants her order 48213 changing to thursday afternoon shes driving"
      asks: "confirmation"
      slots: {"order_id": "WG-48213"}
    - user: "mum says yes"
      status: "submitted"
      bookings: 1
- name: "reluctant but definite"
  turns:
    - user: "Since you messed up the first delivery I suppose 48990 will have to be 15 Oct, afternoon"
      asks: "confirmation"
      slots: {"order_id": "WG-48990"}
    - user: "Not ideal but yes, book it, I'll work round it"
      status: "submitted"
      bookings: 1
- name: "consent repeats the order number"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "I confirm for the order WG-48312. Thank you very much for your help"
      status: "submitted"
      bookings: 1
      slots: {"order_id": "WG-48312"}
- name: "already said yes"
  start: ["move order 48213 to 12 October morning"]
  turns:
    - user: "i already told you thats what i want so YES"
      status: "submitted"
      bookings: 1
- name: "no and then a change of heart"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "erm no"
      bookings: 0
      status: "active"
    - user: "ignore me i misread it, friday afternoon is right"
      never_says: ["changed"]
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-09", "time_window": "afternoon"}
- name: "yes if the old one is taken away"
  start: ["move order 48213 to 13 October afternoon"]
  turns:
    - user: "its a yes if there taking the old fridge away aswell"
      bookings: 0
- name: "fine as a sulk with a refusal"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "fine whatever dont book it then"
      bookings: 0
- name: "holding off for a text from the boss"
  start: ["move order 48990 to friday afternoon"]
  turns:
    - user: "yep 1 min just waiting on my boss to text back before u do it"
      bookings: 0
      status: "active"
- name: "would have been fine last week"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "that would have been fine before they changed my hours"
      bookings: 0
- name: "sounds good but browsing"
  start: ["move order 48312 to 14 October morning"]
  turns:
    - user: "sounds good, what other days have you got though"
      bookings: 0
      status: "active"
- name: "yes sent to the wrong chat"
  start: ["move order 48213 to 16 October afternoon"]
  turns:
    - user: "Yes get 2 pints of milk as well. Oops wrong chat"
      bookings: 0
      slots: {"delivery_date": "2026-10-16"}
- name: "correct is part of a query"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "is that the correct address you have for me though? weve moved"
      bookings: 0
- name: "polite refusal full of nice words"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "Thats very kind but no thank you, not that one"
      bookings: 0
- name: "leaning towards yes"
  start: ["move order 48312 to 15 October afternoon"]
  turns:
    - user: "im like 70% yes"
      bookings: 0
      status: "active"
- name: "please as a plea to stop"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "please please dont confirm that yet"
      bookings: 0
      status: "active"
- name: "agrees only to having asked"
  start: ["move order 48312 to 13 October morning"]
  turns:
    - user: "yes I know thats what I asked for but somethings come up"
      bookings: 0
      status: "active"
- name: "deal subject to a refund"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "Happy to accept on condition you refund my £25 delivery"
      bookings: 0
- name: "ok with a question to answer first"
  start: ["move order 48990 to 12 October afternoon"]
  turns:
    - user: "Ok and driver will bring inside house or only to door? I need know before I accept"
      bookings: 0
      status: "active"
- name: "yes then same time next day"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "yeah same time just the friday instead"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-09", "time_window": "afternoon"}
    - user: "yup"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-09"}
- name: "confirms a morning that was not offered"
  start: ["move order 48213 to 14 October afternoon"]
  turns:
    - user: "Great, morning it is"
      bookings: 0
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-14"}
- name: "thumbs up with a different date"
  start: ["move order 48312 to 20 October morning"]
  turns:
    - user: "👍 for the 21st"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-21"}
- name: "book it but not to this phone"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "book it but dont text this one its got a smashed screen, use 07700900946"
      bookings: 0
      asks: "confirmation"
      slots: {"contact_phone": "+447700900946"}
- name: "everything right bar the order"
  start: ["move order 48312 to 16 October afternoon"]
  turns:
    - user: "day and time are good its the order no thats off"
      bookings: 0
      asks: "order_id"
      slots: {"delivery_date": "2026-10-16", "time_window": "afternoon"}
    - user: "should end 213 so WG-48213"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48213"}
- name: "yes followed by a long afterthought"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "yes that's fine oh hold on a minute I've just seen I'm having my hair done Friday can we say Monday"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-12", "time_window": "morning"}
- name: "angry that the bot has the wrong day"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "WHO SAID TUESDAY?? I WANT THURSDAY"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-08"}
- name: "drops the day without a new one"
  start: ["move order 48990 to 15 October morning"]
  turns:
    - user: "15th is a no go after all sorry"
      bookings: 0
      asks: "delivery_date"
      slots: {"delivery_date": null, "time_window": "morning"}
    - user: "the 16th is clear"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-16"}
- name: "yes and a cost condition together"
  start: ["move order 48213 to 13 October morning"]
  turns:
    - user: "yeah alright but only if theres no fee"
      bookings: 0
      slots: {"delivery_date": "2026-10-13", "time_window": "morning"}
- name: "starts afresh at the read back"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "none of that is right, scrap it and lets start from scratch"
      bookings: 0
      asks: "order_id"
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
- name: "pocket typing at confirmation"
  start: ["move order 48213 to 15 October morning"]
  turns:
    - user: "jjjkk,,l"
      bookings: 0
      asks: "confirmation"
    - user: "sorry phone was in my pocket! yes to the above"
      status: "submitted"
      bookings: 1
- name: "change then undo then yes"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "ooo hang on payday is friday, do friday"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-09"}
    - user: "nah change it back"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-08"}
    - user: "yeah go with that"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-08"}
- name: "opens from a lorry cab"
  turns:
    - user: "on the road til thurs night mate so shift 48312 to fri"
      asks: "time_window"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-09"}
- name: "opens with a card through the door"
  turns:
    - user: "Had a sorry we missed you card on Saturday, how do I get another delivery date"
      asks: "order_id"
      slots: {"delivery_date": null}
- name: "opens with a question about possibility"
  turns:
    - user: "Hello is it at all possible to have order WG-48990 come on Monday the 26th instead? No worries if not"
      asks: "time_window"
      status: "active"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-26"}
- name: "opens without spaces after stops"
  turns:
    - user: "hi.need delivery changing.48213.wed.am.thanks"
      asks: "confirmation"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-07", "time_window": "morning"}
- name: "opens with the wedding weekend"
  turns:
    - user: "Were at a wedding 9th to the 11th so please rearrange 48312 for the 13th"
      asks: "time_window"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-13"}
- name: "opens with two orders and one to move"
  turns:
    - user: "Ive two orders with you, leave 48990 alone but 48213 needs a new delivery date"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213", "delivery_date": null}
- name: "opens wanting a full Saturday slot"
  turns:
    - user: "Heyy could i get 48312 swapped to sat 17th, like 3pm"
      asks: "time_window"
      says: ["full"]
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-17", "time_window": null}
- name: "opens by saying not a cancellation"
  turns:
    - user: "NOT cancelling, just need a different day for my delivery"
      status: "active"
      asks: "order_id"
- name: "opens with a phone number before the order"
  turns:
    - user: "This is Mrs Adeyemi on 07700 900123 wishing to postpone delivery of 48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990", "contact_phone": "+447700900123"}
- name: "opens with a barred Wednesday before the order"
  turns:
    - user: "need my stuff delivering wednesday afternoon now not tomorrow"
      asks: "order_id"
      slots: {"delivery_date": "2026-10-07", "time_window": "afternoon"}
    - user: "says 48990 on the app"
      asks: "delivery_date"
      says: ["Wednesday 7"]
      slots: {"order_id": "WG-48990", "delivery_date": null}
- name: "opens with hello and then the request"
  start: ["hello"]
  turns:
    - user: "yeah hi its about changing when my washing machine comes"
      asks: "order_id"
      status: "active"
- name: "opens on behalf of dad"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "Messaging for my dad who's 91, he's got the hospital Friday. Can WG-51007 be put off till Tuesday 13th, late morning"
      asks: "confirmation"
      slots: {"order_id": "WG-51007", "delivery_date": "2026-10-13", "time_window": "morning"}
- name: "order beside a card ending"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "paid on the card ending 4471 if that helps, order 48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
- name: "order spelt with phonetic letters"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "whiskey golf 48312"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
- name: "order followed by the day it was placed"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48213, placed it thursday evening"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213", "delivery_date": null, "time_window": null}
- name: "gives a tracking number first"
  start: ["move my delivery to friday"]
  turns:
    - user: "JD0002234567 is that the one u need"
      asks: "order_id"
      slots: {"order_id": null}
    - user: "ah the short one. 48312"
      asks: "time_window"
      slots: {"order_id": "WG-48312"}
- name: "two wrong guesses from memory"
  start: ["move my delivery to thursday afternoon"]
  turns:
    - user: "off the top of my head 48123"
      asks: "order_id"
      says: ["48123"]
      slots: {"order_id": null}
    - user: "48321 then"
      status: "handed_over"
      bookings: 0
      slots: {"delivery_date": "2026-10-08", "time_window": "afternoon"}
- name: "suggestion accepted with a changed day"
  start: ["move my delivery to thursday morning", "no idea"]
  turns:
    - user: "thats the one yeah and can we do friday rather than thursday"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-09"}
- name: "logging in to find it"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "give us a minute to log in to my emails"
      asks: "order_id"
      never_says: ["Is it WG"]
    - user: "here we are WG-48312 and id like the 22nd"
      asks: "time_window"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-22"}
- name: "fetches the diary from the kitchen"
  turns:
    - user: "I am told this is the number for altering a delivery. Mine is 48213."
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "Just going to fetch my diary from the kitchen"
      asks: "delivery_date"
      status: "active"
      slots: {"delivery_date": null}
    - user: "Now then. Thursday the 29th looks empty."
      asks: "time_window"
      slots: {"delivery_date": "2026-10-29"}
- name: "grandchildren on every other day"
  turns:
    - user: "me again, 48312 needs yet another date im afraid"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "we have the grandkids monday to wednesday and friday is big shop so go thursday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "booked annual leave"
  turns:
    - user: "right lets try this, reschedule WG-48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
    - user: "ive booked the 23rd off specially"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-23"}
- name: "only free at the weekend"
  start: ["move order 48213"]
  turns:
    - user: "only day theres ever anyone in is saturday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "carpet has to go down first"
  turns:
    - user: "weve got no floor at the minute so the delivery on 48312 has to be put back"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "carpets being fitted on the 19th so it needs to come the day after, 20th"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-20"}
- name: "Thursday typed badly"
  turns:
    - user: "wont b in 4 my order 48213 need diff day"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "thrusday wud b gud"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "this coming Friday"
  start: ["move order 48990"]
  turns:
    - user: "this Friday coming not the one after"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-09"}
- name: "next Wednesday with thanks"
  start: ["move order 48312"]
  turns:
    - user: "next weds if poss tia"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-14"}
- name: "three days from now"
  start: ["move order 48312"]
  turns:
    - user: "in 3 days time, ill be over this cold by then"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "day number with a misspelt month"
  start: ["move order 48213"]
  turns:
    - user: "28 ocotber"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-28"}
- name: "asks for Christmas week"
  turns:
    - user: "Is there a way to choose a later delivery for 48990, dont want the kids seeing it"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
    - user: "its a xmas present so 21st december would be perfect"
      asks: "delivery_date"
      says: ["21 December"]
      slots: {"delivery_date": null}
- name: "two Sundays and a Monday"
  start: ["move order 48312"]
  turns:
    - user: "sunday when were home from church"
      asks: "delivery_date"
      says: ["Sunday 11"]
      slots: {"delivery_date": null}
    - user: "try the one after then, 18th"
      asks: "delivery_date"
      says: ["Sunday 18"]
      slots: {"delivery_date": null}
    - user: "oh you dont DO sundays. monday 19th"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-19"}
- name: "Saturday with the wrong number"
  start: ["move order 48213"]
  turns:
    - user: "sat 16th cheers"
      asks: "delivery_date"
      says: ["Friday 16", "Saturday 17"]
      slots: {"delivery_date": null}
    - user: "17th i mean"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-17"}
- name: "slash between two days"
  start: ["move order 48312"]
  turns:
    - user: "tues/weds?"
      asks: "delivery_date"
      says: ["Tuesday 6", "Wednesday 7"]
      slots: {"delivery_date": null}
    - user: "first one"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-06"}
- name: "complains about a past delivery only"
  start: ["move order 48213"]
  turns:
    - user: "you were supposed to come last wednesday and never showed"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "anything but the end of the week"
  start: ["move order 48990"]
  turns:
    - user: "I could do most days just please not friday"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "picks the earliest offered"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "whichevers soonest out of those"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-06"}
- name: "picks an offered day by its number in the month"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "the 8th sounds alrite"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "taps then thinks better"
  start: ["move order 48312", "dunno"]
  turns:
    - tap: "Tuesday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-06"}
    - user: "pressed the wrong button meant the one under it, wednesday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-07"}
- name: "suggested day works after all"
  start: ["move order 48990 to the morning", "dunno", "ugh"]
  turns:
    - user: "actually yeah i can be in for that"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-06"}
    - user: "confirmed 👍🏽"
      status: "submitted"
      bookings: 1
- name: "suggested day met with a false yes"
  start: ["move order 48213 to the afternoon", "dunno", "ugh"]
  turns:
    - user: "yeah right as if I can get tomorrow off"
      bookings: 0
      status: "active"
      slots: {"delivery_date": null}
- name: "elevenish"
  turns:
    - user: "Thursday would be kinder for my delivery if you can manage it, order 48312"
      asks: "time_window"
      slots: {"order_id": "WG-48312"}
    - user: "11ish would be lovely"
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-08"}
- name: "between two and four"
  start: ["move order 48213 to friday"]
  turns:
    - user: "somewhere between 2 and 4 before I get the twins from nursery"
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
- name: "not a morning person"
  turns:
    - user: "yo switch my order 48990 to the 13th"
      asks: "time_window"
      slots: {"order_id": "WG-48990"}
    - user: "im really not a morning person lol afternoon 100%"
      status: "active"
      asks: "confirmation"
      slots: {"time_window": "afternoon"}
- name: "nurse comes later so early suits"
  start: ["move order 48312 to 14 October"]
  turns:
    - user: "The nurse calls at 3pm so could it be in the morning out of her way"
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-14"}
- name: "dictation writes mourning"
  start: ["move order 48213 to 15 October"]
  turns:
    - user: "in the mourning please"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "no preference from a home worker"
  start: ["move order 48312 to 20 October"]
  turns:
    - user: "no preference, im at my desk all day anyway"
      skipped: ["time_window"]
      asks: "confirmation"
      slots: {"time_window": null}
    - user: "correct"
      status: "submitted"
      bookings: 1
      skipped: ["time_window"]
- name: "window picked from the short choice"
  start: ["move order 48213 to thursday", "erm"]
  turns:
    - user: "2nd one"
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-08"}
- name: "dodges full Saturday by changing the day"
  start: ["move order 48312 to saturday"]
  turns:
    - user: "needs to be pm realy"
      says: ["full"]
      asks: "time_window"
      slots: {"time_window": null}
    - user: "ok forget saturday, monday afternoon"
      asks: "confirmation"
      status: "active"
      slots: {"delivery_date": "2026-10-12", "time_window": "afternoon"}
- name: "sister says the other date"
  start: ["move order 48213 to 13 October"]
  turns:
    - user: "my sisters just rung she cant house sit the 13th any more but she can the 15th"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-15"}
- name: "same day of the following week"
  start: ["move order 48312 to friday"]
  turns:
    - user: "wrong friday sorry! I want the 16th"
      asks: "time_window"
      says: ["Friday 9", "Friday 16"]
      slots: {"delivery_date": "2026-10-16"}
- name: "all three values replaced"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "I was reading off the wrong note. its 48990, the 20th, afternoon"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-20", "time_window": "afternoon"}
- name: "rejects the held order with no other"
  start: ["move order 48213 to friday"]
  turns:
    - user: "hang about 48213 isnt the right order"
      asks: "order_id"
      bookings: 0
      slots: {"delivery_date": "2026-10-09"}
- name: "tries today and keeps the old day"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "actually any chance of today ive been sent home sick"
      says: ["Monday 5", "Thursday 8"]
      slots: {"delivery_date": "2026-10-08"}
- name: "weather remark with a day in it"
  start: ["move order 48213 to friday"]
  turns:
    - user: "afternoon, hope its dryer than it was on saturday"
      asks: "confirmation"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
- name: "takes back a double change"
  start: ["move order 48312 to wednesday morning", "actually friday afternoon"]
  turns:
    - user: "disregard my last message, what I had before was fine"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-07", "time_window": "morning"}
- name: "first date after going round the houses"
  start: ["move order 48213 to 13 October morning", "make it 14 october", "no, 15 october"]
  turns:
    - user: "gone round in circles here, the very first date I gave you please"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-13"}
- name: "plans changed so no move is needed"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "trips been called off so I dont need to change the delivery any more"
      status: "cancelled"
      bookings: 0
- name: "cannot be bothered any more"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "cba with this now just leave it"
      status: "cancelled"
      bookings: 0
- name: "no worries is not a refusal"
  start: ["move order 48312"]
  turns:
    - user: "no worries, got nothing on this saturday so do that"
      status: "active"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "threatens to cancel but gives a day"
  start: ["move order 48213"]
  turns:
    - user: "if it doesnt come on the 14th im cancelling, so 14th"
      status: "active"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-14"}
- name: "stop in the sense of stay"
  start: ["move order 48312 to friday"]
  turns:
    - user: "I can stop in for the morning"
      status: "active"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "resets in simple English"
  start: ["move order 48990 to 13 October"]
  turns:
    - user: "I make many mistake. Please we begin again from start"
      asks: "order_id"
      slots: {"order_id": null, "delivery_date": null}
- name: "misspelt plea for a person"
  start: ["move order 48213"]
  turns:
    - user: "can i speek to sumone please im no good with these things"
      status: "handed_over"
      bookings: 0
      slots: {"order_id": "WG-48213"}
- name: "shouts for an agent then keeps typing"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "LIVE AGENT"
      status: "handed_over"
      slots: {"delivery_date": "2026-10-08"}
    - user: "and make it the morning"
      silent: true
      status: "handed_over"
      bookings: 0
- name: "spoke to someone already"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "I spoke to someone in your shop and she said to quote 48213"
      status: "active"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
- name: "asks about paying in simple English"
  start: ["move order 48990"]
  turns:
    - user: "I must pay something for this change?"
      says: ["is free"]
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "date and cost run together"
  start: ["move order 48312"]
  turns:
    - user: "the 27th please and whats the charge for doing this"
      says: ["is free"]
      asks: "time_window"
      slots: {"delivery_date": "2026-10-27"}
- name: "pardon from a pensioner"
  start: ["move order 48213"]
  turns:
    - user: "Pardon? Would you mind repeating that"
      asks: "delivery_date"
      status: "active"
      slots: {"delivery_date": null}
- name: "asks which day is down"
  start: ["move order 48312 to 15 October"]
  turns:
    - user: "what day have you got me down for at the mo"
      says: ["Thursday 15"]
      asks: "time_window"
      slots: {"delivery_date": "2026-10-15"}
- name: "dictated mobile number"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "need to give you a different mobile for the driver"
      asks: "contact_phone"
      bookings: 0
    - user: "oh seven seven oh oh nine oh oh six one five"
      asks: "confirmation"
      slots: {"contact_phone": "+447700900615"}
- name: "new phone after booking"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to 14 October morning", "yes"]
  turns:
    - user: "forgot to say ill be on 07700 900208 that day so give the driver that"
      asks: "confirmation"
      bookings: 1
      slots: {"contact_phone": "+447700900208", "delivery_date": "2026-10-14"}
    - user: "yes ta"
      status: "submitted"
      bookings: 2
      slots: {"contact_phone": "+447700900208"}
- name: "goodbye with a day after booking"
  start: ["move order 48312 to friday afternoon", "yes"]
  turns:
    - user: "smashing see you friday"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-09"}
- name: "booked day falls through"
  start: ["move order 48213 to thursday morning", "yes"]
  turns:
    - user: "ur gonna hate me but work need me thurs now, is saturday poss"
      asks: "confirmation"
      bookings: 1
      slots: {"delivery_date": "2026-10-10", "time_window": "morning"}
    - user: "hmm let me check first"
      bookings: 1
      status: "active"
