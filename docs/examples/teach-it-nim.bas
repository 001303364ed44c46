# Teach it Nim: write the lines that choose a move, and see how often they win.

  10 GO TO 1000

 100 REM === YOUR PART ===
 110 REM There are "left" sticks.
 120 REM Set "take" to a number from 1 to "most".
 130 REM Whoever takes the last stick loses.
 140 LET take=1
 190 RETURN

 200 REM === EVERY PILE, SMALLEST FIRST ===
 210 REM A game goes on from a smaller pile,
 220 REM so the rest of it is known already.
 230 REM t(z) is what you take from z.
 240 REM l(z) is the next pile below z that you lose.
 250 LET worst=-9: LET safe=1: FOR z=1 TO 30
 260 LET left=z: LET most=y: LET take=0
 270 GO SUB 100
 280 IF take<1 OR take>y OR take>z OR take<>INT take THEN GO TO 3000
 290 LET t(z)=take: LET l(z)=worst
 300 IF take=z THEN LET worst=z: GO TO 320
 310 IF l(z-take)>=z-take-y THEN LET worst=z
 320 IF z>safe THEN LET safe=safe+y+1
 330 IF z<10 THEN NEXT z
 340 IF z=safe THEN PRINT INK 5;"\c";: GO TO 380
 350 IF z>worst THEN PRINT INK 4;"\a";: LET wins=wins+1: GO TO 380
 360 PRINT INK 2;"\b";: LET losses=losses+1
 370 IF losses=1 THEN GO SUB 2000
 380 NEXT z: RETURN

1000 REM === EVERY START OF STICKS ===
1010 REM z is the pile, and y the most to take.
1020 REM Your part must not change those,
1030 REM nor worst, safe, wins or losses.
1040 LET wins=0: LET losses=0
1050 DIM t(30): DIM l(30): GO SUB 5000
1060 FOR y=3 TO 8
1070 PRINT AT y+1,9;: GO SUB 250
1080 NEXT y
1090 PRINT AT 13,1; INK 6;"You won ";wins;" of ";wins+losses;" chances."
1100 IF losses>0 THEN GO TO 9999
1110 PRINT AT 16,7; PAPER 4;TAB 25
1120 PRINT AT 17,7; PAPER 4; INK 0;"  PERFECT PLAY!!  "
1130 PRINT AT 18,7; PAPER 4;TAB 25
1140 BEEP .1,12: BEEP .1,16: BEEP .3,19
1150 GO TO 9999

2000 REM === A GAME THAT YOU SHOULD HAVE WON ===
2010 PRINT AT 15,1;"One you lost, with most=";y
2020 PRINT AT 17,1; INK 5;"left";AT 18,1;"take";AT 19,1;"mine"
2030 LET pile=z: LET col=6
2040 LET rest=pile-t(pile)
2050 PRINT AT 17,col;pile;AT 18,col;t(pile)
2060 IF FN w(pile)=0 OR FN w(pile)=t(pile) THEN GO TO 2090
2070 PRINT AT 18,col; PAPER 2;t(pile);"?"
2080 PRINT AT 21,1; INK 6;"From ";pile;", another take wins."
2090 IF rest=0 THEN PRINT AT y+1,z;: RETURN
2100 LET pile=rest-FN w(rest)
2110 IF pile=rest THEN LET pile=l(rest)
2120 PRINT AT 19,col;rest-pile
2130 LET col=col+3: GO TO 2040

3000 REM === A MOVE AGAINST THE RULES ===
3010 FOR n=13 TO 21: PRINT AT n,0,,: NEXT n
3020 PRINT AT 14,1; PAPER 2;" That move is not allowed. "
3030 PRINT AT 16,1;"With left=";z;" and most=";y;","
3040 PRINT AT 17,1;"you set take=";take;"."
3050 IF y>z THEN LET y=z
3060 PRINT AT 19,1; INK 6;"It must be a whole number"
3070 PRINT AT 20,1; INK 6;"from 1 to ";y;"."
3080 BEEP .3,-12
3090 GO TO 9999

4000 REM === PERFECT PLAY. NO PEEKING! ===
4010 REM The take that wins from n, or else 0.
4020 DEF FN w(n)=n-1-(y+1)*INT ((n-1)/(y+1))

5000 REM === THE SCREEN ===
5010 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
5020 FOR z=USR "a" TO USR "c"+7
5030 READ y: POKE z,y: NEXT z
5040 PRINT AT 0,1; PAPER 2;"         TEACH IT NIM         "
5050 PRINT AT 2,1; INK 5;"left    10   15   20   25   30"
5060 FOR y=3 TO 8
5070 PRINT AT y+1,1; INK 5;"most=";y
5080 NEXT y
5090 PRINT AT 11,1; INK 4;"\a"; INK 7;" won  "; INK 2;"\b"; INK 7;" lost  "; INK 5;"\c"; INK 7;" no chance"
5100 RETURN
5110 DATA 0,2,6,140,216,112,32,0: REM tick
5120 DATA 0,68,40,16,40,68,0,0: REM cross
5130 DATA 0,0,0,16,0,0,0,0: REM dot

9999 REM The end
