# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "opening from a bus with no punctuation"
  turns:
    - user: "hi im on the bus so ill be quick its about 48990 i wont be in tomorrow can it come thursday morning"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-08", time_window: "morning"}
      asks: "confirmation"

- name: "opening as a letter from a retired colonel"
  turns:
    - user: "Good afternoon. Further to your message of 2nd October, I should be obliged if delivery of WG-48312 were postponed until Monday 19th October. Regards, R. Pemberton"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-19", time_window: null}
      asks: "time_window"

- name: "opening from a polish speaker"
  turns:
    - user: "Hello, my parcel must come in different day, in Tuesday I am in work. Is possible change?"
      slots: {order_id: null, delivery_date: null}
      asks: "order_id"
    - user: "Number of order is 48213"
      slots: {order_id: "WG-48213"}
      asks: "delivery_date"

- name: "opening with jury service"
  turns:
    - user: "been called up for jury service 12th to 23rd so need 48213 redelivering on the 26th"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-26"}
      asks: "time_window"

- name: "opening from a cafe owner"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "Order 51007 for the cafe. We're shut Mondays and rammed at lunch, rebook for Thursday 9am ta"
      slots: {order_id: "WG-51007", delivery_date: "2026-10-08", time_window: "morning"}
      asks: "confirmation"

- name: "opening with emoji for reasons"
  turns:
    - user: "🤒🤒 whole house has got the lurgy, gonna have to delay our delivery soz"
      slots: {delivery_date: null}
      asks: "order_id"
      status: "active"

- name: "opening with a failed delivery card"
  turns:
    - user: "Had a card through the door Saturday saying you missed me (I was IN). Want to book a new day for 48312"
      slots: {order_id: "WG-48312", delivery_date: null}
      asks: "delivery_date"

- name: "opening with order glued to words"
  turns:
    - user: "hi orderno WG48990 change delivery date pls"
      slots: {order_id: "WG-48990"}
      asks: "delivery_date"

- name: "opening with two candidate days"
  turns:
    - user: "Would like to switch my delivery 48213, could do the 13th or the 15th"
      slots: {order_id: "WG-48213", delivery_date: null}
      asks: "delivery_date"
    - user: "15th is probably safer"
      slots: {delivery_date: "2026-10-15"}
      asks: "time_window"

- name: "opening scots request"
  turns:
    - user: "Hiya, ah'll no be in the morra, can ye shift order 48312 tae Friday"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "opening with a bank of numbers"
  turns:
    - user: "2 bedside tables and 1 king size frame, order 48213, flat 9. Please rearrange for Sat 17th AM"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-17", time_window: "morning"}
      asks: "confirmation"

- name: "opening that says it is not a cancellation"
  turns:
    - user: "I dont want to cancel or anything just need the delivery on a different day"
      status: "active"
      asks: "order_id"

- name: "opening with a new baby"
  turns:
    - user: "baby arrived 3 weeks early!! so we need the cot sooner, can you change 48990 to this thursday"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "opening with only a window"
  turns:
    - user: "My delivery's down for the morning and I need it changing to an afternoon one"
      slots: {time_window: "afternoon", order_id: null}
      asks: "order_id"

- name: "opening asks for a person outright with details"
  turns:
    - user: "Need order 48312 moved to Friday but I'd rather sort it with a human being please"
      status: "handed_over"
      bookings: 0

- name: "opening in capitals with dots"
  turns:
    - user: "DELIVERY NEEDS CHANGING....48213....WEDNESDAY 21ST....THANKS"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-21"}
      asks: "time_window"

- name: "opening from an unknown number"
  sender: "whatsapp:+447700900802"
  turns:
    - user: "hi texting off my sons phone, want to rearrange order 48312"
      slots: {order_id: null}
      asks: "order_id"
      status: "active"
    - user: "it is definately 48312 im looking right at it"
      slots: {order_id: null}
      status: "handed_over"
      bookings: 0

- name: "opening with the old and new date"
  turns:
    - user: "You've got 48312 down for the 8th, that needs to be the 22nd now as the carpet fitter let us down"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-22"}
      asks: "time_window"

- name: "opening with a self repair in dictation"
  turns:
    - user: "hey can you move my order to Wednesday I mean Thursday sorry I'm driving"
      slots: {delivery_date: "2026-10-08", order_id: null}
      asks: "order_id"

- name: "opening with a cost question and a full request"
  turns:
    - user: "could you put 48213 back to friday afternoon and does it cost owt"
      says: ["is free"]
      bookings: 0

- name: "opening asks to hold until christmas"
  turns:
    - user: "Its a xmas present so please delay order 48990 until 18 December"
      slots: {order_id: "WG-48990", delivery_date: null}
      says: ["18 December"]
      asks: "delivery_date"

- name: "opening polite indian english"
  turns:
    - user: "Hi team, I am out of station this week. Please do the needful and reschedule WG-48213 to coming Monday, forenoon is not possible so afternoon"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-12", time_window: "afternoon"}
      asks: "confirmation"

- name: "order given with postcode and surname"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "Mrs Okafor, SE15 4QT, 48990"
      slots: {order_id: "WG-48990", delivery_date: null}
      asks: "delivery_date"

- name: "invoice number is not the order"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "invoice no is 7730215 oh you want the order one thats 48213"
      slots: {order_id: "WG-48213"}
      asks: "delivery_date"

- name: "order typed with an underscore"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "wg_48312 i think thats how its written"
      slots: {order_id: "WG-48312"}
      asks: "delivery_date"

- name: "order plus when it was bought"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48312, bought it tuesday last week in your sale"
      slots: {order_id: "WG-48312", delivery_date: null}
      asks: "delivery_date"

- name: "asked for the order but gives availability"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "i can be in all day friday"
      slots: {delivery_date: "2026-10-09", order_id: null}
      never_says: ["Is it WG"]
      asks: "order_id"
    - user: "oh the number, 48990"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-09"}

- name: "unknown order then the right one"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "try 48123"
      slots: {order_id: null}
      says: ["48123"]
      asks: "order_id"
    - user: "no sorry my eyes are going its 48312"
      slots: {order_id: "WG-48312"}
      asks: "delivery_date"

- name: "second customer gets her own suggestion"
  sender: "whatsapp:+447700900456"
  start: ["move my delivery to wednesday morning"]
  turns:
    - user: "havent a clue my husband ordered it"
      slots: {order_id: null}
      says: ["WG-51007"]
    - user: "must be, we only ordered the one thing so yes"
      slots: {order_id: "WG-51007"}
      asks: "confirmation"
      bookings: 0

- name: "someone at the door before the order"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "2 secs someones at the door"
      slots: {delivery_date: null}
      never_says: ["Is it WG"]
      asks: "order_id"

- name: "cost worry does not use up the order tries"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "im on universal credit so need to know if theres a charge for this"
      says: ["is free"]
      asks: "order_id"
    - user: "and thats definitely no fee?"
      says: ["is free"]
      asks: "order_id"
      status: "active"
    - user: "ok 48213"
      slots: {order_id: "WG-48213"}
      asks: "delivery_date"

- name: "carer's week with one gap"
  start: ["move order 48312"]
  turns:
    - user: "Mum has day centre Tuesday and the chiropodist Wednesday, Thursday we've nothing on so then"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "wanted day first and excuses after"
  start: ["move order 48213"]
  turns:
    - user: "saturday, cos im in london tuesday to friday"
      slots: {delivery_date: "2026-10-10"}
      asks: "time_window"

- name: "payday decides the date"
  start: ["move order 48990"]
  turns:
    - user: "dont get paid til the 23rd and i need to pay a bloke to build it so 24th"
      slots: {delivery_date: "2026-10-24"}
      asks: "time_window"

- name: "wednesday spelt by ear"
  start: ["move order 48312"]
  turns:
    - user: "wendsday is best for me"
      slots: {delivery_date: "2026-10-07"}
      asks: "time_window"

- name: "tomorrow spelt by ear with window"
  start: ["move order 48213"]
  turns:
    - user: "tommorow afternoon if youve got it"
      slots: {delivery_date: "2026-10-06", time_window: "afternoon"}
      asks: "confirmation"

- name: "month first with no suffix"
  start: ["move order 48990"]
  turns:
    - user: "october 27 works"
      slots: {delivery_date: "2026-10-27"}
      asks: "time_window"

- name: "wrong ordinal suffix"
  start: ["move order 48312"]
  turns:
    - user: "23th please"
      slots: {delivery_date: "2026-10-23"}
      asks: "time_window"

- name: "in three days time"
  start: ["move order 48213"]
  turns:
    - user: "can you bring it in 3 days time"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "why not is a request"
  start: ["move order 48312"]
  turns:
    - user: "why not friday, im around then"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "dont suppose is a request"
  start: ["move order 48990"]
  turns:
    - user: "dont suppose youve got anything on saturday have you"
      slots: {delivery_date: "2026-10-10"}
      asks: "time_window"

- name: "cannot do until one day"
  start: ["move order 48213"]
  turns:
    - user: "i cant do any day apart from thursday"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "bin day is an aside"
  start: ["move order 48312"]
  turns:
    - user: "Tues is bin day and you'd never get the van down our lane. Wednesday."
      slots: {delivery_date: "2026-10-07"}
      asks: "time_window"

- name: "postcode blocks wednesday then a grumble"
  start: ["move order 48990"]
  turns:
    - user: "wednesdays my day off so then"
      slots: {delivery_date: null}
      says: ["Wednesday 7 October"]
      asks: "delivery_date"
    - user: "well thats stupid. thursday and ill get my brother round"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "date turns out to be a sunday"
  start: ["move order 48213"]
  turns:
    - user: "Lets go for the 18th"
      slots: {delivery_date: null}
      says: ["Sunday 18 October"]
      asks: "delivery_date"
    - user: "didnt realise that was a sunday, 19th then"
      slots: {delivery_date: "2026-10-19"}
      asks: "time_window"

- name: "one day past the limit"
  start: ["move order 48312"]
  turns:
    - user: "3rd of nov if thats doable"
      slots: {delivery_date: null}
      says: ["3 November"]
      asks: "delivery_date"

- name: "asterisk correction of the date"
  start: ["move order 48213 to the 13th"]
  turns:
    - user: "14th*"
      slots: {delivery_date: "2026-10-14"}
      says: ["Tuesday 13 October", "Wednesday 14 October"]
      asks: "time_window"

- name: "two days ruled out with nothing offered"
  start: ["move order 48312"]
  turns:
    - user: "neither tuesday nor wednesday are any use to me"
      slots: {delivery_date: null}
      asks: "delivery_date"

- name: "speech to text writes the date in words with filler"
  start: ["move order 48990"]
  turns:
    - user: "so um I think probably Friday the sixteenth yeah Friday the sixteenth in the morning"
      slots: {delivery_date: "2026-10-16", time_window: "morning"}
      asks: "confirmation"

- name: "third offered day by ordinal"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "3rd option"
      slots: {delivery_date: "2026-10-08"}
      asks: "time_window"

- name: "last of the offered days for the odd postcode"
  start: ["move order 48990", "dunno"]
  turns:
    - user: "ill take the last one ta"
      slots: {delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "number of children is not a pick"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "ive got 2 kids off sick i cant think straight"
      slots: {delivery_date: null}
      bookings: 0

- name: "suggested day declined with a better one"
  start: ["move order 48213 to the morning", "dunno", "ugh"]
  turns:
    - user: "tomorrows too short notice, friday i could do"
      slots: {delivery_date: "2026-10-09", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "final buttons answered in words"
  start: ["move order 48312 to the afternoon", "dunno", "ugh", "blah"]
  turns:
    - user: "oh alright wednesday if i must"
      slots: {delivery_date: "2026-10-07", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "final buttons met with a rant"
  start: ["move order 48213 to the morning", "dunno", "ugh", "blah"]
  turns:
    - user: "worst company i have ever dealt with honestly"
      slots: {order_id: "WG-48213", time_window: "morning"}
      status: "handed_over"
      bookings: 0

- name: "leaves for work at one"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "i leave for work at 1 so itd need to be morning"
      slots: {time_window: "morning", delivery_date: "2026-10-08"}
      asks: "confirmation"

- name: "half past as a clock time"
  start: ["move order 48213 to friday"]
  turns:
    - user: "about half 10"
      slots: {time_window: "morning", delivery_date: "2026-10-09"}
      asks: "confirmation"

- name: "twenty four hour clock"
  start: ["move order 48990 to thursday"]
  turns:
    - user: "from 14:00 I am at home"
      slots: {time_window: "afternoon", delivery_date: "2026-10-08"}
      asks: "confirmation"

- name: "first thing before the shop opens"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "first thing, earlier the better"
      slots: {time_window: "morning", delivery_date: "2026-10-06"}
      asks: "confirmation"

- name: "mornings are chaos"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "mornings are carnage in this house lol afternoon defo"
      slots: {time_window: "afternoon"}
      asks: "confirmation"

- name: "i am is not a window"
  start: ["move order 48312 to friday"]
  turns:
    - user: "i am not sure yet i am asking my wife"
      slots: {time_window: null, delivery_date: "2026-10-09"}
      bookings: 0

- name: "retired and in all day"
  start: ["move order 48990 to friday"]
  turns:
    - user: "Whichever is easiest for your driver, I am retired so it really doesn't matter"
      slots: {time_window: null}
      skipped: ["time_window"]
      asks: "confirmation"
    - user: "Yes that is quite right"
      status: "submitted"
      bookings: 1
      skipped: ["time_window"]

- name: "window answered with a new day too"
  start: ["move order 48213 to tuesday"]
  turns:
    - user: "afternoon but can we make that the thursday not tues"
      slots: {delivery_date: "2026-10-08", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "two useless window answers get it skipped"
  start: ["move order 48312 to wednesday"]
  turns:
    - user: "the gate code is a bit fiddly"
      slots: {time_window: null}
      asks: "time_window"
      reworded: true
    - user: "you have to sort of lift it"
      slots: {time_window: null}
      skipped: ["time_window"]
      asks: "confirmation"
      bookings: 0

- name: "number changed before the window"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to friday"]
  turns:
    - user: "btw no signal at home on this one, driver should txt 07700 900 377"
      slots: {contact_phone: "+447700900377", delivery_date: "2026-10-09", order_id: "WG-48213"}
      asks: "time_window"

- name: "wrong date flagged without a new one"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "hang on ive told you the wrong day"
      slots: {delivery_date: "2026-10-08"}
      asks: "delivery_date"
    - user: "meant to put saturday"
      slots: {delivery_date: "2026-10-10"}
      asks: "time_window"

- name: "undo in so many words after a wrong order"
  start: ["move order 48213 to friday", "sorry it's 48312"]
  turns:
    - user: "no i was right the first time, undo"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "a person will be home is no handover"
  start: ["move order 48990"]
  turns:
    - user: "there'll be a person here on thursday to sign for it"
      slots: {delivery_date: "2026-10-08"}
      status: "active"
      asks: "time_window"

- name: "starting a new job is no restart"
  start: ["move order 48312"]
  turns:
    - user: "i start a new job on the 12th so has to be before, do the 9th"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-09"}
      asks: "time_window"

- name: "stop the whole request"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "stop, cancel this, ill ring the depot myself"
      bookings: 0
      status: "cancelled"

- name: "deaf customer wants a staff member by chat"
  start: ["move order 48990"]
  turns:
    - user: "can a member of staff take over this chat please, im deaf so dont ring"
      slots: {order_id: "WG-48990"}
      status: "handed_over"
      bookings: 0

- name: "wipe it and begin with another order"
  start: ["move order 48312 to tuesday"]
  turns:
    - user: "nah wipe all that, start from scratch"
      slots: {order_id: null, delivery_date: null}
      asks: "order_id"
    - user: "48990 friday mornin"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-09", time_window: "morning"}
      asks: "confirmation"

- name: "checks what the bot has noted"
  start: ["move order 48213 to the 20th"]
  turns:
    - user: "can you read back what ive given you"
      says: ["WG-48213", "Tuesday 20 October"]
      asks: "time_window"

- name: "northern consent"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "aye thats grand cheers pal"
      status: "submitted"
      bookings: 1

- name: "consent with a thumb and skin tone"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "👍🏽"
      status: "submitted"
      bookings: 1

- name: "formal consent with a signature"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "I confirm the above. Kind regards, Anita Desai"
      status: "submitted"
      bookings: 1

- name: "consent with no complaints"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "no complaints here, book it in"
      status: "submitted"
      bookings: 1

- name: "impatient consent"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "YES just do it ffs"
      status: "submitted"
      bookings: 1

- name: "consent with plans to be home"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "Yep all good, I'll make sure someones in"
      status: "submitted"
      bookings: 1

- name: "consent in text speak"
  start: ["move order 48990 to friday afternoon"]
  turns:
    - user: "ya thts fine thx m8"
      status: "submitted"
      bookings: 1

- name: "consent that checks off every value"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "48213 yes, thursday yes, afternoon yes, number's right too. Go ahead"
      slots: {order_id: "WG-48213", delivery_date: "2026-10-08", time_window: "afternoon", contact_phone: "+447700900123"}
      status: "submitted"
      bookings: 1

- name: "a no that turns into yes"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "no wait sorry misread it, yes thats right"
      slots: {delivery_date: "2026-10-07", time_window: "morning", order_id: "WG-48312"}

- name: "yes withdrawn in the same breath"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "yes. actually no hold on dont"
      bookings: 0

- name: "consent provided it is not raining"
  start: ["move order 48990 to saturday morning"]
  turns:
    - user: "Fine providing its not chucking it down, it has to sit on the drive"
      bookings: 0

- name: "consent unless an earlier slot exists"
  start: ["move order 48312 to the 20th in the morning"]
  turns:
    - user: "ok unless youve got something sooner?"
      bookings: 0

- name: "consent tied to a refund"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "ill agree to that when you refund my delivery charge"
      bookings: 0

- name: "yesterday begins like yes"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "yesterday your colleague told me something completely different"
      slots: {delivery_date: "2026-10-09"}
      bookings: 0

- name: "right as a filler before a doubt"
  start: ["move order 48990 to tuesday morning"]
  turns:
    - user: "right so is that the day it arrives or the day it gets sent out"
      slots: {delivery_date: "2026-10-06"}
      bookings: 0
      status: "active"

- name: "thanks but no"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "thanks but thats no good to me"
      bookings: 0

- name: "quotes the wife saying yes"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "wife says yes but im not convinced, give me a min"
      bookings: 0
      status: "active"

- name: "hardly fine"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "how is that ok?? I asked for the 14th"
      slots: {delivery_date: "2026-10-14", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "good with an afterthought on a new line"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "Sounds good\nAlthough actually could it be the afternoon"
      slots: {time_window: "afternoon", delivery_date: "2026-10-08"}
      asks: "confirmation"
      bookings: 0
    - user: "now its perfect"
      slots: {time_window: "afternoon"}
      status: "submitted"
      bookings: 1

- name: "yes with the other order number"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "yes please for 48312"
      slots: {order_id: "WG-48312", delivery_date: "2026-10-06"}
      asks: "confirmation"
      bookings: 0

- name: "yes with a date that is not the one shown"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "Yep thursday 15th 👌"
      slots: {delivery_date: "2026-10-15", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "everything changes at confirmation"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "sorry was looking at the wrong email its 48990 and friday pm"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-09", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "saturday swap loses the afternoon"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "keep the time just knock it on to saturday"
      slots: {delivery_date: "2026-10-10", time_window: null}
      says: ["full"]
      asks: "time_window"
      bookings: 0
    - user: "go on morning then"
      slots: {time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "torn between two new days at confirmation"
  start: ["move order 48213 to tuesday afternoon"]
  turns:
    - user: "hmm maybe thursday or friday would be better actually"
      says: ["Thursday 8", "Friday 9"]
      bookings: 0
      status: "active"
    - user: "fri"
      slots: {delivery_date: "2026-10-09", time_window: "afternoon"}
      asks: "confirmation"
      bookings: 0

- name: "window ruled out at confirmation"
  start: ["move order 48990 to friday morning"]
  turns:
    - user: "just remembered I'm at the physio in the morning so that wont work"
      slots: {delivery_date: "2026-10-09"}
      bookings: 0
      status: "active"

- name: "old and new phone in one message"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "dont use 07700 900123 im changing networks, new one is 07700 900842"
      slots: {contact_phone: "+447700900842", order_id: "WG-48213"}
      asks: "confirmation"
      bookings: 0

- name: "phone one digit short then whole"
  sender: "whatsapp:+447700900456"
  start: ["move order 51007 to thursday afternoon"]
  turns:
    - user: "can the driver text my lodger on 07700 90066"
      slots: {contact_phone: "+447700900456"}
      bookings: 0
      status: "active"
    - user: "missed a digit 07700 900661"
      slots: {contact_phone: "+447700900661"}
      asks: "confirmation"
      bookings: 0

- name: "phone dictated in words"
  sender: "whatsapp:+447700900123"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "change the number to oh seven seven double oh nine double oh four one nine"
      slots: {contact_phone: "+447700900419"}
      asks: "confirmation"
      bookings: 0

- name: "only the window is put back"
  start: ["move order 48213 to wednesday morning", "actually friday afternoon"]
  turns:
    - user: "fridays right but change the time back to what i had before"
      slots: {delivery_date: "2026-10-09", time_window: "morning"}
      asks: "confirmation"
      bookings: 0

- name: "confirmation asked for again"
  start: ["move order 48312 to monday morning"]
  turns:
    - user: "message came through all jumbled can u send it again"
      says: ["WG-48312", "Monday 12 October"]
      asks: "confirmation"
      bookings: 0

- name: "three grumbles at confirmation reach a person"
  start: ["move order 48990 to thursday afternoon"]
  turns:
    - user: "your lot broke my gatepost you know"
      bookings: 0
    - user: "solid oak it was"
      bookings: 0
    - user: "and not so much as an apology"
      bookings: 0
      status: "handed_over"

- name: "calls it off because of a trip"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "Trips been called off so I'll be home after all, please cancel this request"
      status: "cancelled"
      bookings: 0
    - user: "ok ta"
      bookings: 0

- name: "anxious second yes"
  start: ["move order 48312 to wednesday afternoon", "yes"]
  turns:
    - user: "yes (sending again not sure it went, signals rubbish)"
      slots: {delivery_date: "2026-10-07"}
      status: "submitted"
      bookings: 1

- name: "driver number changed after booking"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to thursday morning", "yes"]
  turns:
    - user: "oh one more thing can he text 07700 900950 rather than me"
      slots: {contact_phone: "+447700900950", delivery_date: "2026-10-08", time_window: "morning"}
      asks: "confirmation"
      bookings: 1
    - user: "yes ta"
      status: "submitted"
      bookings: 2

- name: "rota changes straight after booking"
  start: ["move order 48990 to tuesday morning", "yes"]
  turns:
    - user: "you wont believe this theyve just changed my rota. Friday instead??"
      slots: {order_id: "WG-48990", delivery_date: "2026-10-09", time_window: "morning"}
      asks: "confirmation"
      bookings: 1
    - tap: "Yes"
      status: "submitted"
      bookings: 2

- name: "customer repeats the booking to herself"
  start: ["move order 48312 to saturday morning", "yes"]
  turns:
    - user: "So thats Saturday morning then, I'll write it on the fridge"
      slots: {delivery_date: "2026-10-10", time_window: "morning"}
      bookings: 1
      status: "submitted"

- name: "refused day after booking leaves it standing"
  start: ["move order 48213 to friday afternoon", "yes"]
  turns:
    - user: "any way you could stretch to sunday instead"
      slots: {delivery_date: "2026-10-09"}
      says: ["Sunday 11 October"]
      bookings: 1

