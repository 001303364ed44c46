# Tower: drop each floor on the one below. Whatever overhangs falls off.
#
# The floor that slides is at column x of row y, and is w wide. It moves by d.
# The floor below it starts at column l. s$ holds the stars, to rub it out with.

  10 RANDOMIZE: LET best=0: GO SUB 700
  20 FOR r=5 TO 20: PRINT AT r,6;s$(r,7 TO 26): NEXT r
  25 PRINT #1;AT 1,0; BRIGHT 1;"  Press SPACE to drop a floor";TAB 31
  30 LET w=8: LET l=12: LET y=19: LET score=0: LET neat=0
  40 PRINT AT 20,l; PAPER 7; INK 0;"\a\a\a\b\b\a\a\a"
  50 PAUSE 0

# A new floor comes from the left or the right, and slides faster than the last.
 100 LET c=VAL "236457"(1+INT ((19-y)/2.4))
 110 LET d=1: LET x=6: IF RND<.5 THEN LET d=-1: LET x=26-w
 120 LET f$="\a\a\a\a\a\a\a\a"( TO w)
 130 PRINT #1;AT 1,0; BRIGHT 1;" Floor ";20-y;TAB 11;"Score ";score;TAB 23;"Best ";best;TAB 31
 140 IF INKEY$=" " THEN GO TO 140
 200 PRINT AT y,x-1;s$(y,x); PAPER c; INK 0;f$; PAPER 0; INK 7;s$(y,x+w+1)
 210 PAUSE INT (y/4): IF INKEY$=" " THEN GO TO 300
 220 LET x=x+d: IF x=6 OR x+w=26 THEN LET d=-d
 230 GO TO 200

# It drops. The n cells from column p overhang, and fall until they meet something.
 300 LET n=ABS (x-l): IF n=0 THEN GO TO 400
 310 IF n>w THEN LET n=w
 320 LET p=x+(w-n AND x>l): LET w=w-n: LET neat=0: IF x>l THEN LET l=x
 330 FOR r=y TO 20: IF r>y AND ATTR (r,p)+ATTR (r,p+n-1)<>142 THEN GO TO 360
 340 PRINT AT r,p; PAPER c; INK 0;f$( TO n): BEEP .02,30-2*r
 350 PRINT AT r,p;s$(r,p+1 TO p+n): NEXT r
 360 BEEP .06,-20: IF w THEN GO TO 500
 370 LET m$="Missed!": BEEP .2,-5: BEEP .5,-12: GO TO 600

# A neat drop earns a bonus, which grows with each one in a row.
 400 LET neat=neat+1: LET score=score+5*neat
 410 BEEP .05,12+neat: BEEP .05,16+neat: BEEP .1,19+neat

# The floor stays. The fourteenth is the top.
 500 LET score=score+w: LET y=y-1: IF y>5 THEN GO TO 100
 510 PRINT AT 5,l+INT (w/2); INK 6;"\e": LET score=score+100: LET m$="Topped out!"
 520 FOR i=0 TO 15: BORDER 7-INT (i/2): BEEP .06,2*i: NEXT i

# The end of a game.
 600 IF score>best THEN LET best=score
 610 PRINT #1;AT 1,0; BRIGHT 1;" "; FLASH 1;m$; FLASH 0;" Score ";score;TAB 25;"Again?"
 620 IF INKEY$<>"" THEN GO TO 620
 630 PAUSE 0: GO TO 20

# The title, the graphics, the stars and the town.
 700 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
 710 PRINT AT 1,6; INK 6;"▐██▌▟█▙▐▌  █▐▛▀▘█▀▙ "
 720 PRINT AT 2,6; INK 6;" ▐▌ █ █▐▌▟▖█▐▛▀ █▄▛ "
 730 PRINT AT 3,6; INK 2;" ▐▌ ▜█▛▝█▛█▛▐██▌█▝█ "
 740 FOR i=USR "a" TO USR "l"+7: READ n: POKE i,n: NEXT i
 750 DIM s$(20,32): FOR r=4 TO 16: LET n=1+INT (RND*16)
 760 LET s$(r,n)="\c": LET s$(r,17+RND*15)="\c\d"(1+(n>11)): PRINT AT r,0;s$(r): NEXT r
 770 PRINT AT 5,28; INK 6;"\g\h";AT 6,28;"\i\j"
 780 FOR i=0 TO 7: PRINT AT 21,4*i; INK 4;"\f\f\f\f": NEXT i
 790 FOR i=1 TO 6: READ x,w,top,tall: FOR r=top TO 20
 800 PRINT AT r,x; PAPER 1; BRIGHT tall; INK 5+tall;"  \k\l\k \k\k\l\l \k\l\k"(1+r-top TO r-top+w)
 810 NEXT r: NEXT i: RETURN

1000 DATA 0,0,102,102,102,0,0,255: REM windows
1010 DATA 0,60,126,126,126,122,126,126: REM door
1020 DATA 0,0,0,16,0,0,0,0: REM star
1030 DATA 0,0,16,56,16,0,0,0: REM bright star
1040 DATA 96,124,127,124,96,64,64,224: REM flag
1050 DATA 255,255,170,85,136,34,0,136: REM grass
1060 DATA 0,0,0,0,0,0,0,0,192,112,60,60,62,30,31,63: REM moon
1070 DATA 0,0,0,0,39,63,15,3,63,63,126,254,252,252,240,192
1080 DATA 0,96,96,0,0,6,6,0,0,102,102,0,0,96,96,0: REM lit windows
1090 DATA 0,2,14,0,2,2,11,1,4,1,17,0,27,2,17,0,29,2,12,1,31,1,15,0: REM buildings
