# Model-written and model-labelled, without sight of the code. The clock is in ../slotwise.yml.
- name: "grateful gran agrees at length"
  turns:
    - user: "Hello this is Maureen, may I have my parcel 48213 on Thursday morning please"
      asks: "confirmation"
      slots: {"order_id": "WG-48213"}
    - user: "That is all quite correct dear, thank you for being so patient with me x"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-08", "time_window": "morning"}
- name: "builder agrees from a ladder"
  turns:
    - user: "alright boss bump 48312 to fri afternoon for us"
      asks: "confirmation"
      slots: {"order_id": "WG-48312"}
    - user: "yeh stick it through pal im up a ladder"
      status: "submitted"
      bookings: 1
- name: "exasperated agreement in capitals"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "YES for crying out loud how many more questions"
      status: "submitted"
      bookings: 1
- name: "learner of English accepts"
  start: ["move order 48312 to 13 October afternoon"]
  turns:
    - user: "Is correct all, you can to proceed thank you"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-13"}
- name: "nothing to alter is consent"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "cant see anything wrong with that, book it"
      status: "submitted"
      bookings: 1
- name: "agreement explains the day off"
  start: ["move order 48312 to 15 October morning"]
  turns:
    - user: "yes thats ideal as I finish nights on the wednesday"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-15", "time_window": "morning"}
- name: "fat thumbed yes"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "Yes pleaee"
      status: "submitted"
      bookings: 1
- name: "consent after asking the wife"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "just running it past the wife 2 secs"
      bookings: 0
      asks: "confirmation"
    - user: "shes happy so thats a yes from us"
      status: "submitted"
      bookings: 1
      slots: {"delivery_date": "2026-10-08"}
- name: "relief at not having to cancel"
  start: ["move order 48213 to 12 October afternoon"]
  turns:
    - user: "Oh brilliant yes, I thought I was going to have to cancel the whole thing"
      status: "submitted"
      bookings: 1
- name: "dictated consent with spoken punctuation"
  start: ["move order 48312 to tuesday afternoon"]
  turns:
    - user: "yes comma that's all fine full stop"
      status: "submitted"
      bookings: 1
- name: "consent reads the phone back"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to 16 October morning"]
  turns:
    - user: "yep and 07700900123 is the right number"
      status: "submitted"
      bookings: 1
      slots: {"contact_phone": "+447700900123"}
- name: "consent with a sign off naming the afternoon"
  start: ["move order 48312 to 14 October morning"]
  turns:
    - user: "Confirmed, many thanks. Enjoy the rest of your afternoon"
      status: "submitted"
      bookings: 1
      slots: {"time_window": "morning"}
- name: "yes hangs on carrying it upstairs"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "ok aslong as they bring it up to the 3rd floor otherwise dont bother"
      bookings: 0
- name: "yes to the order only"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "well the order numbers right at least"
      bookings: 0
      slots: {"order_id": "WG-48312"}
- name: "sarcasm about taking more leave"
  start: ["move order 48213 to wednesday afternoon"]
  turns:
    - user: "oh yeah great because I can just take ANOTHER day off work cant I"
      bookings: 0
- name: "probably fine pending the rota"
  start: ["move order 48312 to 15 October afternoon"]
  turns:
    - user: "should be ok but dont put it through til ive seen my rota"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-15"}
- name: "yes meant for the child"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "yes you can have a biscuit sorry that was the dictation picking me up talking to my son"
      bookings: 0
- name: "asking whether it is already done"
  start: ["move order 48312 to saturday morning"]
  turns:
    - user: "so has that gone through already or have I still got to say yes"
      bookings: 0
      asks: "confirmation"
- name: "okay as a prelude to thinking"
  start: ["move order 48213 to 13 October morning"]
  turns:
    - user: "okay let me have a little think"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-13"}
- name: "agreement withdrawn in the same breath"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "yep go for it oh no wait dont"
      bookings: 0
      status: "active"
- name: "right as a grumble"
  start: ["move order 48213 to tuesday morning"]
  turns:
    - user: "Right. Well thats no use to me whatsoever"
      bookings: 0
- name: "thanks but undecided"
  start: ["move order 48312 to 16 October afternoon"]
  turns:
    - user: "thank you, im still in two minds about it tbh"
      bookings: 0
      status: "active"
- name: "someone else would say yes"
  start: ["move order 48213 to 14 October afternoon"]
  turns:
    - user: "my husband would say yes but hes not the one who has to wait in"
      bookings: 0
- name: "yes wants a guarantee"
  start: ["move order 48312 to 12 October morning"]
  turns:
    - user: "I will agree only when you guarantee he is not late again"
      bookings: 0
- name: "yes but the number is dead"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to thursday morning"]
  turns:
    - user: "all fine apart from that mobile, its been cut off"
      bookings: 0
      asks: "contact_phone"
      slots: {"delivery_date": "2026-10-08", "time_window": "morning"}
- name: "yes then remembers the school run"
  start: ["move order 48312 to friday afternoon"]
  turns:
    - user: "Yes lovely. Ah hang on school run, better make it morning"
      bookings: 0
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-09"}
    - user: "thats better yes"
      status: "submitted"
      bookings: 1
      slots: {"time_window": "morning"}
- name: "yes names a different day"
  start: ["move order 48213 to thursday afternoon"]
  turns:
    - user: "yep friday afternoon see you then"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-09", "time_window": "afternoon"}
- name: "yes with the lodgers mobile"
  start: ["move order 48312 to wednesday morning"]
  turns:
    - user: "thats fine yeah only get him to txt my lodger on 07700 900781"
      bookings: 0
      asks: "confirmation"
      slots: {"contact_phone": "+447700900781", "delivery_date": "2026-10-07"}
- name: "yes with transposed order digits"
  start: ["move order 48213 to 15 October morning"]
  turns:
    - user: "yes correct 48312"
      bookings: 0
      asks: "confirmation"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-15"}
- name: "wrong week at the read back"
  start: ["move order 48312 to friday morning"]
  turns:
    - user: "ur a week early, its the 16th im after"
      bookings: 0
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-16", "time_window": "morning"}
- name: "nah then the time of day"
  start: ["move order 48213 to 13 October afternoon"]
  turns:
    - user: "nah mate"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-13"}
    - user: "its the time thats no good"
      bookings: 0
      asks: "time_window"
    - user: "first thing in the morning if poss"
      asks: "confirmation"
      bookings: 0
      slots: {"time_window": "morning"}
- name: "funeral rules out the confirmed day"
  start: ["move order 48312 to thursday afternoon"]
  turns:
    - user: "Sorry I have just been told of a funeral so Thursday is now impossible"
      asks: "delivery_date"
      bookings: 0
      slots: {"delivery_date": null, "time_window": "afternoon"}
- name: "fine but Sunday would be nicer"
  start: ["move order 48213 to saturday morning"]
  turns:
    - user: "thats ok although could he come on the sunday rather"
      bookings: 0
      says: ["Sunday 11"]
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-10"}
- name: "two changes at the last moment"
  start: ["move order 48312 to tuesday morning"]
  turns:
    - user: "arghh ignore me ive looked at the wrong page of the diary, weds 14th in the afternoon"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-14", "time_window": "afternoon", "order_id": "WG-48312"}
- name: "price check before agreeing"
  start: ["move order 48213 to friday morning"]
  turns:
    - user: "before I say yes am I getting charged for this"
      says: ["is free"]
      bookings: 0
      asks: "confirmation"
    - user: "in that case crack on"
      status: "submitted"
      bookings: 1
- name: "scrolls up to an old yes"
  start: ["move order 48312 to thursday morning", "make it the afternoon"]
  turns:
    - tap: "Yes"
      from: 1
      bookings: 0
      asks: "confirmation"
      slots: {"time_window": "afternoon"}
    - user: "ye the afternoon ones the one i want"
      status: "submitted"
      bookings: 1
      slots: {"time_window": "afternoon"}
- name: "three rounds of dithering at confirmation"
  start: ["move order 48213 to wednesday morning"]
  turns:
    - user: "ooh I dunno"
      bookings: 0
      asks: "confirmation"
    - user: "decisions decisions"
      bookings: 0
      asks: "confirmation"
    - user: "my heads all over the shop"
      bookings: 0
      status: "handed_over"
- name: "opens with a hospital story"
  turns:
    - user: "hiya sorry to be a pain my mums been taken in to hospital and im there tues and weds so can order 48213 come friday instead"
      asks: "time_window"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-09"}
- name: "opens like a formal letter"
  turns:
    - user: "Dear Sir or Madam,\nFurther to my order WG-48312, I should be obliged if delivery could be rearranged for the morning of Tuesday 20th October.\nYours faithfully,\nG. Pemberton"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-20", "time_window": "morning"}
- name: "opens in text speak"
  turns:
    - user: "cn u chnge my delivry 2 thurs pls ordr 48990"
      asks: "time_window"
      slots: {"order_id": "WG-48990", "delivery_date": "2026-10-08"}
- name: "opens furious with no values"
  turns:
    - user: "3 times ive sat waiting for you lot and now I need the delivery moving AGAIN"
      asks: "order_id"
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
- name: "opens with a greeting that is a window word"
  turns:
    - user: "Afternoon all, any chance of shifting my delivery? Its WG48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990", "time_window": null}
- name: "opens with pasted dispatch text"
  turns:
    - user: "got this off you \"Your order WG-48312 is on its way\" but im in spain, need it moved to the 19th"
      asks: "time_window"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-19"}
- name: "opens as the second customer"
  sender: "whatsapp:+447700900456"
  turns:
    - user: "Hello I am wanting change the day of deliver for 51007, Saturday in morning is best for me"
      asks: "confirmation"
      slots: {"order_id": "WG-51007", "delivery_date": "2026-10-10", "time_window": "morning"}
- name: "opens with house number and order"
  turns:
    - user: "its Dave at number 14, need to rearange 48213"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213", "delivery_date": null}
- name: "opens for a neighbours parcel"
  sender: "whatsapp:+447700900123"
  turns:
    - user: "im trying to move next doors delivery for her shes 84, the order is WG-51007"
      asks: "order_id"
      says: ["51007"]
      slots: {"order_id": null}
- name: "opens asking the cost with a code"
  turns:
    - user: "do you charge anything for changing the day on order 48990"
      says: ["is free"]
    - user: "ok good id like to move it then"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
- name: "opens with two days on offer"
  turns:
    - user: "Need WG-48213 rescheduling, could manage the 13th or the 15th"
      asks: "delivery_date"
      says: ["Tuesday 13", "Thursday 15"]
      slots: {"order_id": "WG-48213", "delivery_date": null}
    - user: "go with the later one"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-15"}
- name: "opens with the day it was due"
  turns:
    - user: "my wardrobe is meant to be coming wednesday but nobodys in, can I change it"
      asks: "order_id"
      slots: {"delivery_date": null}
- name: "opens with everything and a work phone"
  turns:
    - user: "rebook 48312 please 21st oct afternoon and use my work phone 07700 900640 as I cant have my own on the ward"
      asks: "confirmation"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-21", "time_window": "afternoon", "contact_phone": "+447700900640"}
- name: "order number among a price and a quantity"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "it was 2 bedside tables came to £189 and the ref on the email is 48312"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312", "delivery_date": null}
- name: "order dictated in pairs"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "forty eight two one three"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
- name: "order misread without glasses"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "48231 no sorry havent got my glasses on 48213"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
- name: "order is one digit short"
  start: ["move my delivery to friday morning"]
  turns:
    - user: "WG-4831 is all I can see the label is ripped"
      asks: "order_id"
      says: ["WG-4831"]
      slots: {"order_id": null}
    - user: "found the email its got a 2 on the end, WG-48312"
      asks: "confirmation"
      slots: {"order_id": "WG-48312"}
- name: "two orders and unsure which"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "its either 48213 or 48990 they both came from you"
      asks: "order_id"
      says: ["48213", "48990"]
      slots: {"order_id": null}
    - user: "the 48990 one is the big one so that"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
- name: "lamp order left alone"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "whoops 48213 is the lamp that can stay as it is, the one I want moving is 48312"
      asks: "time_window"
      slots: {"order_id": "WG-48312", "delivery_date": "2026-10-08"}
- name: "deleted email then accepts the suggestion"
  start: ["move my delivery to friday afternoon"]
  turns:
    - user: "i delete all my emails so havent the foggiest"
      says: ["WG-48213"]
      slots: {"order_id": null}
    - user: "1st of october sounds about right yeah"
      asks: "confirmation"
      bookings: 0
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-09"}
- name: "suggested order is too recent"
  start: ["move my delivery to thursday morning", "no idea"]
  turns:
    - user: "not that one I ordered mine before that"
      status: "handed_over"
      bookings: 0
      slots: {"order_id": null}
- name: "rummaging for the receipt"
  start: ["I need to reschedule a delivery"]
  turns:
    - user: "bare with me its in the recycling somewhere"
      asks: "order_id"
      never_says: ["Is it WG"]
    - user: "still looking wont be a tick"
      asks: "order_id"
      status: "active"
      never_says: ["Is it WG"]
    - user: "got it!! 48990"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
- name: "shift pattern leaves one day"
  turns:
    - user: "Nurse here with a horrible rota, the delivery for 48213 is going to have to move"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "im on earlies tue lates wed and a double thu so friday is the only day im actually home"
      slots: {"delivery_date": "2026-10-09"}
- name: "day off given as the answer"
  turns:
    - user: "who do i talk to about getting WG-48312 delivered a different day"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "I dont work Wednesdays so thatd be the one"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-07"}
- name: "back from Tenerife"
  turns:
    - user: "booked a last min holiday and totally forgot about order 48213 🙈 can it be rescheduled"
      asks: "delivery_date"
      slots: {"order_id": "WG-48213"}
    - user: "we fly back from tenerife on the 17th so lets say the 20th to be safe"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-20"}
- name: "autocorrected Friday"
  start: ["move order 48312"]
  turns:
    - user: "Fridge please. Friday!! stupid phone"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-09"}
- name: "week on Thursday"
  turns:
    - user: "ey up, 48990 wants rearranging"
      asks: "delivery_date"
      slots: {"order_id": "WG-48990"}
    - user: "a week on thursday wud suit"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-15"}
- name: "dotted date with a short year"
  start: ["move order 48213"]
  turns:
    - user: "22.10.26 if thats doable"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-22", "contact_phone": "+447700900123"}
- name: "ordinal in dictated words"
  start: ["move order 48312"]
  turns:
    - user: "um can we go for the twenty third of October I think that's half term"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-23"}
- name: "wants it this very day"
  start: ["move order 48213"]
  turns:
    - user: "im sat here now cant he just bring it today"
      asks: "delivery_date"
      says: ["Monday 5"]
      slots: {"delivery_date": null}
- name: "after the house move in November"
  turns:
    - user: "Our completion has slipped so we'll have to delay order 48312"
      asks: "delivery_date"
      slots: {"order_id": "WG-48312"}
    - user: "we dont get the keys until later so 20th November"
      asks: "delivery_date"
      says: ["20 November"]
      slots: {"delivery_date": null}
    - user: "hmm ok 2nd nov and ill stick it in mums garage"
      asks: "time_window"
      slots: {"delivery_date": "2026-11-02"}
- name: "weekday and number disagree on the calendar"
  start: ["move order 48213"]
  turns:
    - user: "Put me down for Wednesday 15th"
      asks: "delivery_date"
      says: ["Wednesday 14", "Thursday 15"]
      slots: {"delivery_date": null}
    - user: "sorry was looking at last years calender, the wednesday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-14"}
- name: "postcode with no Wednesday van"
  start: ["move order 48990"]
  turns:
    - user: "wendsday is best for us"
      asks: "delivery_date"
      says: ["Wednesday 7"]
      slots: {"delivery_date": null}
    - user: "typical. thurs then"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "only says when the plasterer is in"
  start: ["move order 48312"]
  turns:
    - user: "deffo not tomorrow the plasterers here"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "middle of three offered days"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "middle one will do"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-07"}
- name: "none of the offered days but another"
  start: ["move order 48312", "dunno"]
  turns:
    - user: "there all work days for me, have you got a saturday"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-10"}
- name: "number in a remark is not a pick"
  start: ["move order 48213", "dunno"]
  turns:
    - user: "ive got 3 kids to sort out its not that simple"
      asks: "delivery_date"
      slots: {"delivery_date": null}
- name: "grudging yes to the suggested day"
  start: ["move order 48312 to the afternoon", "dunno", "ugh"]
  turns:
    - user: "spose itll have to be"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-06"}
- name: "turns down the suggested day with a better one"
  start: ["move order 48213 to the morning", "dunno", "ugh"]
  turns:
    - user: "tomorrows way too short notice, mon 12th?"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-12"}
- name: "buttons rescue a stuck date"
  start: ["move order 48312 to the morning", "dunno", "ugh"]
  turns:
    - user: "I really couldnt tell you"
      status: "active"
      asks: "delivery_date"
    - tap: "Wednesday"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-07"}
- name: "night worker sleeps until one"
  turns:
    - user: "48213 - thursday instead if you would"
      asks: "time_window"
      slots: {"order_id": "WG-48213"}
    - user: "i work nights so im asleep all morning, has to be after 1pm"
      asks: "confirmation"
      slots: {"time_window": "afternoon"}
- name: "before the lunchtime shift"
  start: ["move order 48312 to friday"]
  turns:
    - user: "before lunch ideally as I leave for work at 1"
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-09"}
- name: "half nine after drop off"
  start: ["move order 48213 to 13 October"]
  turns:
    - user: "about half 9 once ive dropped the kids"
      asks: "confirmation"
      slots: {"time_window": "morning", "delivery_date": "2026-10-13"}
- name: "retired and in all day"
  turns:
    - user: "My grandson tells me I can alter my delivery on here. It is WG-48312 and I should like Wednesday."
      asks: "time_window"
      slots: {"order_id": "WG-48312"}
    - user: "Makes no odds to me I am retired and in all day"
      skipped: ["time_window"]
      asks: "confirmation"
      slots: {"time_window": null}
    - user: "Yes that will do nicely"
      status: "submitted"
      bookings: 1
      skipped: ["time_window"]
- name: "football blocks nothing but the van is full"
  start: ["move order 48213 to saturday"]
  turns:
    - user: "afternoon cos my lad has footie in the morning"
      asks: "time_window"
      says: ["full"]
      slots: {"time_window": null}
- name: "skips then finds a preference"
  start: ["move order 48312 to 15 October"]
  turns:
    - user: "whichever is easiest for the driver"
      skipped: ["time_window"]
      asks: "confirmation"
    - user: "thinking about it afternoons are better the dog walker comes early"
      skipped: []
      asks: "confirmation"
      bookings: 0
      slots: {"time_window": "afternoon"}
- name: "changes day while asked for the window"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "scrap thursday boss has put a meeting in, friday morning"
      asks: "confirmation"
      says: ["Thursday 8", "Friday 9"]
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
- name: "new day collides with full Saturday"
  start: ["move order 48213 to friday afternoon"]
  turns:
    - user: "weekend would be easier come to think of it, do the saturday"
      asks: "time_window"
      says: ["full"]
      slots: {"delivery_date": "2026-10-10", "time_window": null}
    - user: "go on then morning"
      asks: "confirmation"
      bookings: 0
      slots: {"time_window": "morning"}
- name: "swapped order loses its Wednesday"
  start: ["move order 48312 to 14 October morning"]
  turns:
    - user: "Ive been quoting the wrong one at you. Should be WG-48990"
      asks: "delivery_date"
      says: ["Wednesday 14"]
      slots: {"order_id": "WG-48990", "delivery_date": null}
- name: "meeting called off so goes back"
  start: ["move order 48213 to thursday morning", "actually friday"]
  turns:
    - user: "meetings been cancelled now so put it back to how it was"
      asks: "confirmation"
      bookings: 0
      status: "active"
      slots: {"delivery_date": "2026-10-08"}
- name: "original day after two changes"
  start: ["move order 48312 to tuesday afternoon", "make it thursday", "no, friday"]
  turns:
    - user: "you know what lets just stick with my original day"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
- name: "undoes only the time"
  start: ["move order 48213 to thursday morning", "actually friday afternoon"]
  turns:
    - user: "leave the day but undo the time change"
      asks: "confirmation"
      bookings: 0
      slots: {"delivery_date": "2026-10-09", "time_window": "morning"}
- name: "says the date got muddled"
  start: ["move order 48312 to friday"]
  turns:
    - user: "think ive messed the date up can I redo that bit"
      asks: "delivery_date"
      slots: {"delivery_date": "2026-10-09", "order_id": "WG-48312"}
    - user: "16th oct"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-16"}
- name: "repeats the day impatiently"
  start: ["move order 48213 to wednesday"]
  turns:
    - user: "like I said WEDNESDAY"
      asks: "time_window"
      never_says: ["changed"]
      slots: {"delivery_date": "2026-10-07"}
- name: "birthday aside changes nothing"
  start: ["move order 48312 to 15 October"]
  turns:
    - user: "morning ta, its for my daughters birthday on the 24th"
      asks: "confirmation"
      slots: {"delivery_date": "2026-10-15", "time_window": "morning"}
- name: "neighbour will take it in after all"
  start: ["move order 48213 to thursday"]
  turns:
    - user: "dont worry about moving it now, next door says she'll take it in"
      status: "cancelled"
      bookings: 0
- name: "gives up in a huff"
  start: ["move order 48312"]
  turns:
    - user: "oh forget the whole thing this is taking longer than waiting in"
      status: "cancelled"
      bookings: 0
- name: "insists it is not a cancellation"
  start: ["move order 48213"]
  turns:
    - user: "I dont want to cancel it i just want it on the 12th"
      status: "active"
      asks: "time_window"
      slots: {"delivery_date": "2026-10-12"}
- name: "dentist cancelled frees the morning"
  start: ["move order 48312 to friday"]
  turns:
    - user: "dentist has cancelled on me so the morning is free now"
      status: "active"
      asks: "confirmation"
      slots: {"time_window": "morning"}
- name: "made a hash and wants a clean slate"
  start: ["move order 48990 to thursday morning"]
  turns:
    - user: "ive made a right hash of this can we go from the beginning again"
      asks: "order_id"
      bookings: 0
      slots: {"order_id": null, "delivery_date": null, "time_window": null}
- name: "wants someone with a pulse"
  start: ["move order 48213 to friday"]
  turns:
    - user: "is there an actual human being I can speak to im sick of robots"
      status: "handed_over"
      slots: {"order_id": "WG-48213", "delivery_date": "2026-10-09"}
    - user: "hellooo??"
      silent: true
      status: "handed_over"
- name: "gives the day and asks for staff"
  start: ["move order 48312"]
  turns:
    - user: "13th is fine but I need a word with a member of staff about the access"
      status: "handed_over"
      slots: {"delivery_date": "2026-10-13", "order_id": "WG-48312"}
- name: "skint until payday"
  start: ["move order 48312 to thursday"]
  turns:
    - user: "this isnt gonna cost me is it im skint til the 28th"
      says: ["is free"]
      asks: "time_window"
      slots: {"delivery_date": "2026-10-08"}
- name: "window with a worry about extras"
  start: ["move order 48213 to 16 October"]
  turns:
    - user: "Afternoon. I trust there is no additional charge?"
      says: ["is free"]
      asks: "confirmation"
      slots: {"time_window": "afternoon"}
- name: "message vanished from the screen"
  start: ["move order 48990"]
  turns:
    - user: "ur last msg disappeared can u send it again"
      asks: "delivery_date"
      status: "active"
      slots: {"delivery_date": null}
- name: "lost track while cooking"
  start: ["move order 48312 to 14 October"]
  turns:
    - user: "sorry was doing the kids breakfast, where had we got up to"
      asks: "time_window"
      says: ["WG-48312", "Wednesday 14"]
- name: "old and new mobile in one message"
  sender: "whatsapp:+447700900123"
  start: ["move order 48213 to friday"]
  turns:
    - user: "07700 900123 is going back to my old employer, new one is 07700 900318"
      asks: "time_window"
      slots: {"contact_phone": "+447700900318", "delivery_date": "2026-10-09"}
- name: "phone with a dropped digit"
  sender: "whatsapp:+447700900123"
  start: ["move order 48312 to thursday morning"]
  turns:
    - user: "can the driver have my sons number instead"
      asks: "contact_phone"
      bookings: 0
    - user: "07700 9002"
      asks: "contact_phone"
      slots: {"contact_phone": "+447700900123"}
    - user: "sorry sent too soon 07700 900274"
      asks: "confirmation"
      bookings: 0
      slots: {"contact_phone": "+447700900274"}
- name: "thanks after booking"
  start: ["move order 48213 to friday morning", "yes"]
  turns:
    - user: "yep lovely job cheers"
      status: "submitted"
      bookings: 1
- name: "realises the mistake after booking"
  start: ["move order 48312 to thursday afternoon", "yes"]
  turns:
    - user: "oh bum ive just booked thursday and I meant tuesday"
      asks: "confirmation"
      bookings: 1
      slots: {"delivery_date": "2026-10-06", "time_window": "afternoon"}
    - user: "yes that one sorry"
      status: "submitted"
      bookings: 2
      slots: {"delivery_date": "2026-10-06"}
- name: "reopens then leaves it be"
  start: ["move order 48213 to thursday morning", "yes", "no, friday"]
  turns:
    - user: "actually forget changing it, cancel that"
      bookings: 1
- name: "another parcel after booking"
  start: ["move order 48213 to friday afternoon", "yes"]
  turns:
    - user: "while ive got you theres a second delivery I need to rearrange"
      asks: "order_id"
      bookings: 1
      slots: {"order_id": null, "delivery_date": null}
- name: "signal drops and the yes arrives twice"
  start: ["move order 48312 to 12 October morning"]
  turns:
    - user: "yh go ahead im going into a tunnel"
      id: "t"
      status: "submitted"
      bookings: 1
    - user: "yh go ahead im going into a tunnel"
      id: "t"
      status: "submitted"
      bookings: 1
      silent: null
