10 FOR i=1 TO 100: FOR j=0 TO 99: PLOT j+i,j: PRINT AT j/5,0; INK j/15;"Row ";j;" of ";i: NEXT j
20 PLOT 0,0: DRAW 255,i: NEXT i
