# Hello: a first program, which greets you in six colours.

10 REM Change a line, and run it again
20 BORDER 0: PAPER 0: INK 7: CLS
30 INPUT "What is your name? "; LINE n$
40 FOR c=2 TO 7
50 PRINT AT 3*c-3,2*c-1; PAPER c; INK 9; BRIGHT 1;" Hello, ";n$;"! "
60 BEEP .1,2*c
70 NEXT c
