# The Game of Sticks: Nim, after Imre Auersbacher's program of 1985.

  2 REM Game of Sticks (NIM)
  4 REM A reconstruction

# The title, and the level d.
  6 RANDOMIZE
  7 BORDER 1: PAPER 1: INK 7: CLS : GO SUB 400
  8 PRINT AT 2,6; PAPER 2; BRIGHT 1;"                    ";AT 3,6;"   GAME OF STICKS   ";AT 4,6;"                    ";
  9 PRINT AT 7,3;"You and I take turns to";AT 8,3;"pick sticks from a pile.";
 10 PRINT AT 10,3; INK 6;"Whoever takes the last";AT 11,3;"stick loses.";
 11 PRINT AT 14,11; PAPER 4; INK 0;" 1 Novice ";AT 16,11; PAPER 6;" 2 Expert ";
 12 PRINT AT 19,2; INK 5;"After Imre Auersbacher, 1985";
 14 INPUT "Level (1 or 2)? ";d: IF (d<1)+(d>2)+(d<>INT d) THEN BEEP .2,-5: BEEP .2,-12: GO TO 14
 20 BEEP .1,12: CLS

# The pile y, and the most that one move may take, mm.
 25 LET y=INT (RND*21)+10: LET mm=INT (RND*6)+3
 30 PRINT AT 2,6; PAPER 2; BRIGHT 1;"   GAME OF STICKS   ";AT 4,4; PAPER 1; BRIGHT 0;"Take 1 to ";mm;" sticks a turn";
 32 PRINT AT 7,0; INK 5;"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. ";AT 11,0;"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ";
 35 FOR z=8 TO 10: PRINT AT z,0; INK 5;"\ :"; PAPER 0;TAB 31; PAPER 1;"\: ";: NEXT z: GO SUB 400: GO SUB 300

# The player's move, pm.
 40 INPUT "How many do you take? ";pm: IF (pm<=0)+(pm>mm)+(pm>y)+(pm<>INT pm) THEN BEEP .2,-5: BEEP .2,-12: GO TO 40
 45 PRINT AT 16,3; PAPER 4; INK 0;" You take ";pm;" "; PAPER 1;TAB 29;: BEEP .05,12
 50 LET y=y-pm
 70 IF y=0 THEN GO SUB 300: PRINT AT 19,6; PAPER 2; FLASH 1;" You lose, SUCKER!! ";: BEEP 1,-20: STOP

# The computer's move, cm.
 85 GO SUB 300: PAUSE 100
 95 LET z=(y-1)/(mm+1): LET cm=(mm+1)*(z-INT z)+.01
100 LET cm=INT cm
110 IF d<>2 THEN LET cm=INT (RND*mm)+1
115 IF y=1 THEN LET cm=1: GO TO 140
130 IF y<=mm THEN LET cm=y-1
135 IF cm=0 THEN LET cm=1
140 PRINT AT 16,19; PAPER 6; INK 0;" I take ";cm;" ";: BEEP .05,0
150 LET y=y-cm: GO SUB 300
160 IF y=0 THEN PRINT AT 19,7; PAPER 4; INK 0; FLASH 1;".....YOU WIN.....";: BEEP .2,12: BEEP .2,16: BEEP .4,19: STOP
170 GO TO 40

# The row of sticks.
300 DIM z$(30): FOR z=1 TO y: LET z$(z)="I": NEXT z: PRINT AT 9,1; PAPER 0; INK 6;z$;AT 13,8; PAPER 1; INK 7;"Sticks left: ";y;" ";: RETURN

# The border.
400 INK 5: PLOT 0,0: DRAW 255,0: DRAW 0,175: DRAW -255,0: DRAW 0,-175: INK 7: RETURN

999 SAVE "sticks" LINE 6

# This is a reconstruction, not his listing. It was written from a description
# of that program, and keeps its line numbers, variables, method of play and two
# closing messages. The layout, colours, notes and other words are ours, and so
# is the test that refuses a fraction.
#
# zxnim --game 1985 runs this very file. These run it alone, and make a tape of it:
#
#   zxnim run docs/sticks.bas
#   zxshot convert docs/sticks.bas -o sticks.tap
