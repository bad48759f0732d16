# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "lorry driver opens between drops"
  turns:
    - user: "alright mate on the road til thurs night, need 48990 changing to sat morn cheers"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-10", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "new baby came early"
  turns:
    - user: "So our little girl arrived 3 weeks early (!!) and we're still on the ward. Please can the cot come on the 21st instead? It's WG-48213"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-21"}
      asks: "time_window"
- name: "very formal overseas English opener"
  turns:
    - user: "Good morning team, kindly do the needful and postpone my order no. 48312 to 13th October as I am out of station"
      slots: {"order_id": "WG-48312", "time_window": null}
      status: "active"
- name: "keywords only opener"
  turns:
    - user: "redelivery 48213 weds pm"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-07", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "card through the door"
  turns:
    - user: "got one of them sorry we missed you cards on saturday how do i book it in again"
      slots: {"delivery_date": null}
      asks: "order_id"
- name: "opener with the wrong day blamed on the website"
  turns:
    - user: "Your website picked the 7th for me without asking. I wanted the 14th. Please change it. WG-48312."
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-14"}
      asks: "time_window"
- name: "opener from a cafe owner"
  turns:
    - user: "Hi its Tina from the cafe, we're rammed in the mornings so can you move our delivery to an afternoon"
      slots: {"time_window": "afternoon", "delivery_date": null}
      asks: "order_id"
- name: "opener with a hash and no spaces"
  turns:
    - user: "change delivery date order#48990 to fri16th"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-16"}
      asks: "time_window"
- name: "opener from a stranger's phone"
  sender: "whatsapp:+447700900812"
  turns:
    - user: "using my mates phone, wanna move WG-48312 to thursday"
      slots: {"order_id": null, "delivery_date": "2026-10-08"}
      asks: "order_id"
    - user: "its deffo 48312 im looking right at it"
      slots: {"order_id": null, "delivery_date": "2026-10-08"}
      status: "handed_over"
      bookings: 0
- name: "opener with roadworks and two candidate days"
  turns:
    - user: "theyre digging our road up so need to move 48213, the 20th or the 22nd would both work"
      slots: {"order_id": "WG-48213", "delivery_date": null}
      asks: "delivery_date"
      says: ["Tuesday 20", "Thursday 22"]
    - user: "the later one"
      slots: {"delivery_date": "2026-10-22"}
      asks: "time_window"
- name: "opener wants it sooner"
  turns:
    - user: "is there anyway of bringing my delivery forward to tomorrow afternoon?? freezers packed in. 48312"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-06", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "opener with heavy misspelling"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "i nead to chaing my delivry to fryday oder numba 51007"
      slots: {"order_id": "WG-51007", "delivery_date": "2026-10-09"}
      asks: "time_window"
- name: "opener names a customer called May"
  turns:
    - user: "Hello this is May Thornton, I would like to alter the delivery date for 48990"
      slots: {"order_id": "WG-48990", "delivery_date": null}
      asks: "delivery_date"
- name: "opener asks for a full Saturday slot"
  turns:
    - user: "Both of us work weekdays so 48213 needs moving to Sat 17th, afternoon ideally"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-17", "time_window": null}
      asks: "time_window"
      says: ["full"]
- name: "opener where the day precedes the order without Wednesdays"
  turns:
    - user: "can i swap my delivery over to the 14th, in the am"
      slots: {"delivery_date": "2026-10-14", "time_window": "morning"}
      asks: "order_id"
    - user: "sorry yeah should of said, 48990"
      slots: {"order_id": "WG-48990", "delivery_date": null}
      asks: "delivery_date"
      says: ["Wednesday 14 October"]
- name: "rambling voice note opener"
  turns:
    - user: "erm hi yeah so basically I've got a delivery coming and I thought I was off but I'm not so I was wondering if we could move it to like next Tuesday or something the order number is 48213"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-13"}
      asks: "time_window"
- name: "gives the order and asks for a human"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48312, and id rather sort the rest with an actual human being thanks"
      slots: {"order_id": "WG-48312"}
      status: "handed_over"
      bookings: 0
- name: "opener for Halloween"
  turns:
    - user: "Hiya could we rearrange wg48312 for 31/10 before noon 🎃"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-31", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "opener with a landlord's inspection and a time"
  turns:
    - user: "Landlord is inspecting at 3pm on Tuesday and I can't have boxes everywhere. Reschedule 48990 to Thursday morning please"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-08", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "hello first and the request afterwards"
  turns:
    - user: "hiya"
      bookings: 0
    - user: "need a different day for my dining table, wont be home. WG-48213"
      slots: {"order_id": "WG-48213", "delivery_date": null}
      asks: "delivery_date"
- name: "opener with an international number"
  turns:
    - user: "Please to move delivery 48213 on Friday. Driver can write my husband +44 7700 900914, he speak better english"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-09", "contact_phone": "+447700900914"}
      asks: "time_window"
- name: "opener with a complaint about hold times"
  turns:
    - user: "45 mins on hold and then cut off!!! all i want is to change the day my order comes"
      slots: {"delivery_date": null}
      status: "active"
      asks: "order_id"
- name: "order digits spaced out"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "W G 4 8 9 9 0"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "order dictated with double nine"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "it says here four eight double nine zero"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "postcode offered in place of the order"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "cant you find it off my postcode LS12 4QT"
      slots: {"order_id": null, "delivery_date": null}
      asks: "order_id"
      says: ["WG-48213"]
    - user: "yes i did order on the 1st so thats it"
      slots: {"order_id": "WG-48213", "delivery_date": null}
      asks: "delivery_date"
- name: "suggested order refused with nothing else"
  start: ["move my delivery to tuesday morning", "no idea"]
  turns:
    - user: "no not that one mine was ages before that"
      slots: {"order_id": null, "delivery_date": "2026-10-06"}
      status: "handed_over"
      bookings: 0
- name: "extra digit typed twice"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "WG-483122 i think"
      slots: {"order_id": null}
      asks: "order_id"
    - user: "oops one too many 2s. WG-48312"
      slots: {"order_id": "WG-48312"}
      asks: "delivery_date"
- name: "order with the date it was bought"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "Bought it on 29 September, confirmation number 48312, grey corner unit"
      slots: {"order_id": "WG-48312", "delivery_date": null}
      asks: "delivery_date"
- name: "popping to the car for the paperwork"
  start: ["move my delivery to friday"]
  turns:
    - user: "paperworks in the car give us 5 mins"
      slots: {"order_id": null, "delivery_date": "2026-10-09"}
      asks: "order_id"
    - user: "back. 48213"
      slots: {"order_id": "WG-48213"}
      asks: "time_window"
- name: "wrong order noticed at the date question"
  start: ["move order 48213"]
  turns:
    - user: "wait ive copied the wrong order number off my account"
      asks: "order_id"
    - user: "this is the right one WG-48990"
      slots: {"order_id": "WG-48990"}
      asks: "delivery_date"
- name: "four on four off shift pattern"
  start: ["move order 48312"]
  turns:
    - user: "i do 4 on 4 off and my next day off is the 12th"
      slots: {"delivery_date": "2026-10-12"}
      asks: "time_window"
- name: "working from home one day"
  start: ["move order 48213"]
  turns:
    - user: "wfh on weds so theres someone in then"
      slots: {"delivery_date": "2026-10-07"}
      asks: "time_window"
- name: "daughter can only come on one day"
  start: ["move order 48990"]
  turns:
    - user: "I can't lift it myself. My daughter was coming Tuesday but that's changed, she's here on Saturday now so then please"
      slots: {"delivery_date": "2026-10-10"}
      asks: "time_window"
- name: "a week on Thursday"
  start: ["move order 48312"]
  turns:
    - user: "better say a week on thursday to be safe"
      slots: {"delivery_date": "2026-10-15"}
      asks: "time_window"
- name: "a week today"
  start: ["move order 48213"]
  turns:
    - user: "any slots a week today?"
      slots: {"delivery_date": "2026-10-12"}
      asks: "time_window"
- name: "wanted day first and excuses after"
  start: ["move order 48990"]
  turns:
    - user: "23rd pls, carpets going down on the 20th and the painters in till the 22nd"
      slots: {"delivery_date": "2026-10-23"}
      asks: "time_window"
- name: "voice typing stumbles over the day"
  start: ["move order 48312"]
  turns:
    - user: "let's do Thursday no not Thursday what am I on about Tuesday"
      slots: {"delivery_date": "2026-10-06"}
      asks: "time_window"
- name: "two days ruled out and none given"
  start: ["move order 48213"]
  turns:
    - user: "mondays and fridays are a no go for me"
      slots: {"delivery_date": null}
      asks: "delivery_date"
- name: "date one day beyond the limit"
  start: ["move order 48312"]
  turns:
    - user: "we dont get the keys til november so 3rd nov"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["3 November"]
    - user: "ugh ok the 2nd and ill have it at my mums"
      slots: {"delivery_date": "2026-11-02"}
      asks: "time_window"
- name: "a number that lands on Sunday"
  start: ["move order 48990"]
  turns:
    - user: "hows the 18th looking"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      says: ["Sunday 18 October"]
    - user: "didnt realise lol 19th"
      slots: {"delivery_date": "2026-10-19"}
      asks: "time_window"
- name: "month first in words with a misspelling"
  start: ["move order 48213"]
  turns:
    - user: "Octobre 27 is okay for me"
      slots: {"delivery_date": "2026-10-27"}
      asks: "time_window"
- name: "tomorrow in digits and letters"
  start: ["move order 48312"]
  turns:
    - user: "2moro if u can m8"
      slots: {"delivery_date": "2026-10-06"}
      asks: "time_window"
- name: "tomorrow mentioned as when they will know"
  start: ["move order 48213"]
  turns:
    - user: "i wont know my shifts until tomorrow"
      slots: {"delivery_date": null}
      bookings: 0
- name: "picks an option by its number"
  start: ["move order 48990", "dunno"]
  turns:
    - user: "option 3"
      slots: {"delivery_date": "2026-10-09"}
      asks: "time_window"
- name: "picks the last of the offered days"
  start: ["move order 48213 to the afternoon", "dunno"]
  turns:
    - user: "ill take the last one thanks"
      slots: {"delivery_date": "2026-10-08", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "first of all is not a pick"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "first of all id like to know why it didnt come when it was meant to"
      slots: {"delivery_date": null}
      bookings: 0
- name: "eliminates two offered days and names the third"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "tues no, thurs no, weds i can manage"
      slots: {"delivery_date": "2026-10-07"}
      asks: "time_window"
- name: "ranting down the date ladder to a person"
  start: ["move order 48312 to the morning"]
  turns:
    - user: "what a shambles this company is"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      reworded: true
    - user: "worst service ive ever had"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      reworded: true
    - user: "absolute joke"
      slots: {"delivery_date": null}
      asks: "delivery_date"
      status: "active"
    - user: "never buying off you again"
      slots: {"order_id": "WG-48312"}
      status: "handed_over"
      bookings: 0
- name: "accepts the suggested day and adds a window"
  start: ["move order 48990", "dunno", "ugh"]
  turns:
    - user: "yeah i can make that work, afternoon tho"
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "first thing before work"
  start: ["move order 48213 to tuesday"]
  turns:
    - user: "first thing in the morning, im out the door by 11"
      slots: {"time_window": "morning", "delivery_date": "2026-10-06"}
      asks: "confirmation"
      bookings: 0
- name: "night worker sleeps till midday"
  start: ["move order 48312 to wednesday"]
  turns:
    - user: "NOT morning i work nights and im asleep. pm only"
      slots: {"time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "window as a range"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "somewhere between 9 and 11 would be handy"
      slots: {"time_window": "morning", "delivery_date": "2026-10-08"}
      asks: "confirmation"
      bookings: 0
- name: "window in twenty-four hour time"
  start: ["move order 48213 to friday"]
  turns:
    - user: "I come from the work at 13:30 so 14:00 is good"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
- name: "porter takes parcels at any hour"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "not fussed, theres a concierge downstairs"
      slots: {"time_window": null}
      skipped: ["time_window"]
      asks: "confirmation"
      bookings: 0
    - user: "yup do it"
      status: "submitted"
      bookings: 1
      skipped: ["time_window"]
- name: "window repaired within the message"
  start: ["move order 48990 to friday"]
  turns:
    - user: "afternoon. no tell a lie morning, ive got the vets later on"
      slots: {"time_window": "morning", "delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
- name: "asks for an evening"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "do you not do evenings, like 8pm"
      slots: {"time_window": null, "delivery_date": "2026-10-08"}
      bookings: 0
      status: "active"
- name: "never mind the old day"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "never mind tuesday ive got a better idea, saturday morning"
      slots: {"delivery_date": "2026-10-10", "time_window": "morning"}
      status: "active"
      asks: "confirmation"
      bookings: 0
- name: "says the same day again crossly"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "like i ALREADY said wednesday. afternoon"
      slots: {"delivery_date": "2026-10-07", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "correction to an order that does not exist"
  start: ["move order 48312 to friday"]
  turns:
    - user: "hmm my husband reckons the order number is 48321, try that"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-09"}
      status: "active"
      says: ["48321"]
- name: "undo only the time"
  start: ["move order 48213 to tuesday morning", "actually thursday afternoon"]
  turns:
    - user: "thursdays good but undo the time change"
      slots: {"delivery_date": "2026-10-08", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "child sent the last message"
  start: ["move order 48990 to friday afternoon", "saturday morning"]
  turns:
    - user: "sorry my 6 yr old had the phone, undo that pls"
      slots: {"delivery_date": "2026-10-09", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 0
- name: "will collect from the shop instead"
  start: ["move order 48213"]
  turns:
    - user: "you know what stop, cancel this, ill go and fetch it from the shop myself"
      status: "cancelled"
      bookings: 0
- name: "threat to cancel is not a cancel"
  start: ["move order 48312"]
  turns:
    - user: "Friday. And if it doesnt show this time im cancelling the whole order"
      slots: {"delivery_date": "2026-10-09"}
      status: "active"
      asks: "time_window"
- name: "restarting with another order in mind"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "thats all wrong, can i start again from scratch"
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
      asks: "order_id"
      bookings: 0
    - user: "48990 for the 13th this time"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-13", "time_window": null}
      asks: "time_window"
- name: "no need for an agent"
  start: ["move order 48990 to tuesday"]
  turns:
    - user: "no need to put me through to anyone, morning will do"
      slots: {"time_window": "morning"}
      status: "active"
      asks: "confirmation"
      bookings: 0
- name: "repeats the word agent in a rage"
  start: ["move order 48312 to saturday"]
  turns:
    - user: "AGENT AGENT AGENT"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-10"}
      status: "handed_over"
      bookings: 0
- name: "free meaning available"
  start: ["move order 48213"]
  turns:
    - user: "im free all day on the 15th"
      slots: {"delivery_date": "2026-10-15"}
      status: "active"
- name: "tight budget and an answer together"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "afternoons better. will i get charged for this btw moneys a bit tight"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-08"}
      asks: "confirmation"
      bookings: 0
      says: ["is free"]
- name: "learner asks for the question again and for a recap"
  start: ["move order 48312 to friday"]
  turns:
    - user: "sorry my english not good, can you repeat please"
      slots: {"delivery_date": "2026-10-09"}
      asks: "time_window"
    - user: "and what informations you have from me until now?"
      asks: "time_window"
      says: ["WG-48312", "Friday 9 October"]
- name: "half a phone number then the rest"
  start: ["move order 48213 to tuesday afternoon", "I want to change the phone number"]
  turns:
    - user: "07700 900"
      asks: "contact_phone"
      bookings: 0
    - user: "sent too soon sorry 07700 900 762"
      slots: {"contact_phone": "+447700900762"}
      asks: "confirmation"
      bookings: 0
- name: "another parcel after the first is booked"
  start: ["move order 48213 to friday morning", "yes"]
  turns:
    - user: "ta. ive got a second delivery that needs rearranging as well"
      slots: {"order_id": null, "delivery_date": null}
      asks: "order_id"
      bookings: 1
- name: "driver's number changed after booking"
  start: ["move order 48312 to thursday afternoon", "yes"]
  turns:
    - user: "forgot to say can the driver text 07700 900409 rather than this one, its my partner whos in"
      slots: {"contact_phone": "+447700900409", "order_id": "WG-48312", "delivery_date": "2026-10-08", "time_window": "afternoon"}
      asks: "confirmation"
      bookings: 1
    - user: "thats right ty"
      status: "submitted"
      bookings: 2
- name: "wrong order booked and spotted straight away"
  start: ["move order 48213 to tuesday morning", "yes"]
  turns:
    - user: "argh thats the wrong one ive moved, it was meant to be 48312"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-06", "time_window": "morning"}
      asks: "confirmation"
      bookings: 1
- name: "Scouse consent"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "yeah sound that la nice one"
      status: "submitted"
      bookings: 1
- name: "consent by thumbs up and a word"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "👍👍 spot on"
      status: "submitted"
      bookings: 1
- name: "office-style consent"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "I can confirm the above is correct. Kind regards, Stephen Okafor"
      status: "submitted"
      bookings: 1
- name: "consent saying they will be in"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "yep ill make sure im in"
      slots: {"delivery_date": "2026-10-07"}
      status: "submitted"
      bookings: 1
- name: "consent that does not see why not"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "dont see why not, book it"
      status: "submitted"
      bookings: 1
- name: "consent in exasperated capitals"
  start: ["move order 48990 to friday afternoon"]
  turns:
    - user: "YES for the love of god YES"
      status: "submitted"
      bookings: 1
- name: "consent wishing a good afternoon"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "That's all correct thank you, have a nice afternoon"
      slots: {"time_window": "morning"}
      status: "submitted"
      bookings: 1
- name: "consent stretched out"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "yesss plsss ur a lifesaver xx"
      status: "submitted"
      bookings: 1
- name: "consent comparing with the old day"
  start: ["move order 48990 to saturday morning"]
  turns:
    - user: "yes thats much better than wednesday was, thanks"
      slots: {"delivery_date": "2026-10-10"}
      status: "submitted"
      bookings: 1
- name: "consent after checking the diary"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "just had a look in the diary and nothing on so yes that's fine"
      status: "submitted"
      bookings: 1
- name: "consent after hearing it again"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "that vanished off my screen can u send it again"
      asks: "confirmation"
      bookings: 0
      says: ["WG-48213", "Wednesday 7 October"]
    - user: "ok yh thats fine"
      status: "submitted"
      bookings: 1
- name: "no followed by a change of heart"
  start: ["move order 48990 to tuesday afternoon"]
  turns:
    - user: "no"
      bookings: 0
      status: "active"
    - user: "sorry read it wrong its all fine, go ahead and book"
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
      status: "submitted"
      bookings: 1
- name: "agreement providing the driver rings ahead"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "Fine providing he rings half an hour before otherwise no"
      bookings: 0
- name: "agreement dependent on a shift swap"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "should be a yes, depends if kerry swaps shifts with me"
      bookings: 0
- name: "agreement with a late switch of window"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "lovely thats great thanks oh and can it be after lunch not before"
      slots: {"time_window": "afternoon", "delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
    - user: "yep now its right"
      slots: {"time_window": "afternoon"}
      status: "submitted"
      bookings: 1
- name: "right weekday but the week after"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "thursday yes but the 15th not the 8th"
      slots: {"delivery_date": "2026-10-15", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "agreement with the order digits swapped"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "yes please move 48213"
      slots: {"order_id": "WG-48213"}
      asks: "confirmation"
      bookings: 0
- name: "ok and a promise to get back"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "okay thanks ill have a think and let you know"
      bookings: 0
- name: "says it would be fine if they were not working"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "that would be perfect if i wasnt at work"
      bookings: 0
- name: "asks who said yes"
  start: ["move order 48312 to wednesday afternoon"]
  turns:
    - user: "hang on i never said yes to any of this"
      bookings: 0
- name: "correct in the sense of fix it"
  start: ["move order 48990 to tuesday morning"]
  turns:
    - user: "please correct the phone number"
      asks: "contact_phone"
      bookings: 0
    - user: "07700-900-158"
      slots: {"contact_phone": "+447700900158"}
      asks: "confirmation"
      bookings: 0
- name: "sure as a question"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "are you sure they actually deliver on saturdays"
      slots: {"delivery_date": "2026-10-10"}
      bookings: 0
- name: "yes please cancel"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "yeah actually just cancel this i dont need it moved anymore"
      status: "cancelled"
      bookings: 0
- name: "go ahead and do a different day"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "Go ahead and put it down for Monday the 26th instead, I've had a rethink"
      slots: {"delivery_date": "2026-10-26", "time_window": "morning"}
      asks: "confirmation"
      bookings: 0
- name: "happy with the day but not the morning"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "happy with weds, cant do the morning tho"
      slots: {"delivery_date": "2026-10-07"}
      bookings: 0
      status: "active"
- name: "agreement plus a demand for a refund"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "ill agree to that when you refund my £6.95 postage"
      slots: {"delivery_date": "2026-10-06"}
      bookings: 0
- name: "fine but asks for a Wednesday the postcode lacks"
  start: ["move order 48990 to friday afternoon"]
  turns:
    - user: "sorry 1 more change, make it weds"
      slots: {"delivery_date": "2026-10-09"}
      asks: "confirmation"
      bookings: 0
      says: ["Wednesday 7 October"]
    - user: "oh well friday afternoon is fine then, confirm"
      slots: {"delivery_date": "2026-10-09"}
      status: "submitted"
      bookings: 1
- name: "learner says yes I understand but it is wrong"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "Yes I understand but this is not good day for me, I did mistake"
      bookings: 0
      status: "active"
- name: "torn between two days at the last moment"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "ooh now im wondering if monday or tuesday wouldnt be better"
      bookings: 0
      status: "active"
- name: "doorbell interrupts the confirmation"
  start: ["move order 48990 to saturday morning"]
  turns:
    - user: "right ok hold on someones at the door"
      asks: "confirmation"
      bookings: 0
    - user: "sorry about that, yes confirm"
      status: "submitted"
      bookings: 1
- name: "two numbers and only one for the driver"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "mostly right. mine is 07700 900123 but ill be underground so he needs to text jo on 07700 900526"
      slots: {"contact_phone": "+447700900526"}
      asks: "confirmation"
      bookings: 0
- name: "yes with a Saturday afternoon request"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "Yes ok. Although could you make it the afternoon, I like a lie in"
      slots: {"time_window": "morning", "delivery_date": "2026-10-10"}
      bookings: 0
      status: "active"
      says: ["full"]
- name: "asks for the details before agreeing"
  start: ["move order 48990 to tuesday afternoon"]
  turns:
    - user: "before i say yes remind me what im agreeing to"
      asks: "confirmation"
      bookings: 0
      says: ["WG-48990", "Tuesday 6 October"]
- name: "pocket typing at the confirmation"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "yyhgg jjj"
      asks: "confirmation"
      bookings: 0
    - user: "sorry phone was in my pocket. that all looks right, go ahead"
      status: "submitted"
      bookings: 1
- name: "yes retracted in the same breath"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "Yes. NO wait. Don't book it"
      bookings: 0
- name: "everything changed at the read-back"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "ha none of thats right now, plans changed. its 48990, the 24th, still morning, and ring 07700900633"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-24", "time_window": "morning", "contact_phone": "+447700900633"}
      asks: "confirmation"
      bookings: 0
- name: "agrees and asks about a second parcel"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "ok only if 48990 can come on the same van, im not waiting in twice"
      bookings: 0
