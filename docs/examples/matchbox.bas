# The matchbox machine: it knows no strategy, and learns Nim by losing.

  10 REM Take 1, 2 or 3 matches.
  20 REM Whoever takes the last one loses.
  30 REM The machine has a box for each pile,
  40 REM with a bead for each move.
  50 REM b(n,t) is 1 while box n has bead t.
  60 RANDOMIZE: GO SUB 3000
  70 LET m$="Take the last, and you lose.": GO SUB 2200

 100 REM === PLAY, OR PRACTISE? ===
 110 LET k$="SPACE: play     P: practise": GO SUB 2300
 120 IF k$=" " THEN GO SUB 500
 130 IF k$="p" OR k$="P" THEN GO SUB 700
 140 GO TO 110

 200 REM === PICK A BEAD, ANY BEAD ===
 210 REM take is 0 if the box is empty.
 220 LET take=0
 230 IF b(left,1)+b(left,2)+b(left,3)=0 THEN RETURN
 240 LET take=1+INT (RND*3)
 250 IF b(left,take)=0 THEN GO TO 240
 260 RETURN

 300 REM === LEARN FROM A LOSS ===
 310 REM The last bead that it picked was bad,
 320 REM so it throws that one away.
 330 IF box=0 THEN RETURN
 340 LET b(box,bead)=0: LET thrown=thrown+1
 350 LET n=box: GO SUB 2000: BEEP .05,box
 360 PRINT AT 21,1; INK 5;"Beads thrown away: ";thrown;TAB 31
 370 RETURN

 500 REM === A GAME AGAINST YOU ===
 510 LET left=12: LET box=0
 520 GO SUB 2100: PAUSE 25: GO SUB 200
 530 IF take=0 THEN LET m$="Box "+STR$ left+" is empty. I give up.": GO TO 660
 540 LET box=left: LET bead=take
 550 LET left=left-take: GO SUB 2100
 560 IF left=0 THEN LET m$="I took the last. You win!": GO TO 660
 570 LET m$="Box "+STR$ box+" gave me bead "+STR$ take+"."
 580 GO SUB 2200: BEEP .05,0
 590 LET k$=STR$ left+" left. Take 1, 2 or 3.": GO SUB 2300
 600 LET take=(k$="1")+2*(k$="2")+3*(k$="3")
 610 IF take=0 OR take>left THEN BEEP .1,-12: GO TO 590
 620 LET left=left-take
 630 IF left>0 THEN GO TO 520
 640 LET m$="You took the last. I win!"
 650 GO SUB 2100: GO SUB 2200: RETURN
 660 GO SUB 2200: GO SUB 300: RETURN

 700 REM === A GAME AGAINST ITSELF, FROM EACH PILE ===
 710 REM box and bead are this side's last pick.
 720 REM obox and obead are the other side's.
 730 LET m$="Playing against myself...": GO SUB 2200
 740 LET before=thrown
 750 FOR g=1 TO 12
 760 LET left=g: LET box=0: LET bead=0
 770 LET obox=0: LET obead=0: GO SUB 2100
 780 GO SUB 200: IF take=0 THEN GO TO 830
 790 IF take=left THEN LET box=left: LET bead=take: GO TO 830
 800 LET box=obox: LET bead=obead
 810 LET obox=left: LET obead=take
 820 LET left=left-take: GO TO 780
 830 GO SUB 300: NEXT g
 840 LET m$="In 12 games I learnt "+STR$ (thrown-before)+" more."
 850 IF thrown=before THEN LET m$="Which boxes are empty? Why?"
 860 GO SUB 2200: RETURN

2000 REM === DRAW BOX n ===
2010 LET row=4+5*(n>6): LET col=5*n-3-30*(n>6)
2020 PRINT AT row-2,col+1-(n>9);n;AT row,col;
2030 FOR t=1 TO 3
2040 PRINT INK 2+t;" \a \b \c"(2*t-1+b(n,t));
2050 NEXT t
2060 INK 2+4*(b(n,1) OR b(n,2) OR b(n,3))
2070 PLOT 8*col-5,181-8*row: DRAW 32,0
2080 DRAW 0,-18: DRAW -32,0: DRAW 0,18
2090 INK 7: RETURN

2100 REM === DRAW THE MATCHES ===
2110 PRINT AT 12,4; INK 2;h$( TO 2*left);TAB 28
2120 PRINT AT 13,4; INK 6;s$( TO 2*left);TAB 28
2130 PRINT AT 14,4; INK 6;s$( TO 2*left);TAB 28
2140 RETURN

2200 REM === SAY m$ ===
2210 PRINT AT 17,1;m$;TAB 31;AT 19,1;TAB 31
2220 RETURN

2300 REM === ASK k$, AND GET A KEY IN IT ===
2310 PRINT AT 19,1; INK 6;k$;TAB 31
2320 PAUSE 0: LET k$=INKEY$
2330 IF k$="" THEN GO TO 2320
2340 RETURN

3000 REM === FILL THE BOXES ===
3010 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
3020 PRINT AT 0,1; PAPER 2;"     THE MATCHBOX MACHINE     "
3030 FOR n=USR "a" TO USR "f"+7
3040 READ t: POKE n,t: NEXT n
3050 DIM b(12,3): LET h$="": LET s$=""
3060 FOR n=1 TO 12
3070 FOR t=1 TO 3: LET b(n,t)=t<=n: NEXT t
3080 LET h$=h$+"\d ": LET s$=s$+"\e "
3090 GO SUB 2000: NEXT n
3100 PRINT AT 15,3; INK 4;"\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f\f"
3110 LET thrown=0: LET left=12: GO SUB 2100
3120 PRINT AT 21,1; INK 5;"Each bead is a move I may try."
3130 RETURN
3140 DATA 124,238,206,238,238,198,124,0: REM bead 1
3150 DATA 124,206,246,238,222,198,124,0: REM bead 2
3160 DATA 124,206,246,238,246,206,124,0: REM bead 3
3170 DATA 0,0,24,60,60,60,60,24: REM match head
3180 DATA 24,24,24,24,24,24,24,24: REM match stick
3190 DATA 255,170,85,0,0,0,0,0: REM table
