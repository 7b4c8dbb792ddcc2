%@ title: All Shapes
%@ about: Every kind of shape is drawn, and the rules are as usual.
extend(drawing).
drawn(spots).
draw_text((R,C),Text) :- layer(spots,R,C,Text).
draw_note((1,2),"n").
draw_clue(outside(left,2),"12").
draw_text((-1,2),"far").
draw_text(between((2,3),(2,4)),"x").
draw_circle((3,1),red).     draw_circle((3,2),black).   draw_circle(between((3,3),(3,4)),white).
draw_fill((4,1),grey).      draw_fill((4,2),black).     draw_fill((4,3),green).
draw_border((1,3),(1,4)).   draw_join((2,1),(2,2)).
draw_line((1,4),(1,6)).     draw_arrow((3,5),(3,7)).
