10 LET a$="the quick brown fox jumps over the lazy dog": LET n=0
20 FOR i=1 TO 15000: LET a$=a$(2 TO )+a$(1): LET b$=STR$ i
30 IF a$( TO 3)="fox" THEN LET n=n+VAL b$+CODE b$(LEN b$)
40 NEXT i: PRINT n
