%@ symbols: ~
extend(means).
means("~",1..2).
