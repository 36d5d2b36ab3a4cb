about: a walk along a hidden ring of doors, where 1 is open
says: \bcircular\b|\bring\b
hidden: vector<int> doors
state: int place
implies:
  - when: (\w+) == number of houses
    lines: ['\1 == @doors@.length', "@doors@[i] is either 0 or 1"]
functions:
  - declared: bool isOpen()
    named: is\w*open
    code: return hidden.doors[hidden.place] == 1
  - declared: void close()
    named: close\w*
    code: hidden.doors[hidden.place] = 0
  - declared: void open()
    named: open\w*
    optional: true
    code: hidden.doors[hidden.place] = 1
  - declared: void right()
    named: move_?right
    code: hidden.place = (hidden.place + 1) % len(hidden.doors)
  - declared: void left()
    named: move_?left
    optional: true
    code: hidden.place = (hidden.place + len(hidden.doors) - 1) % len(hidden.doors)
