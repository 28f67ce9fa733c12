package main

// battleFile has all eighty pieces on the board, half of them face up.
const battleFile = `game = "classic"
seats = [{}, { level = "easy" }]
[start]
board = """
bFl bBo bBo bBo bBo bBo bBo bMi bMi bMi
bMi bMi bSe bSe bSe bSe bLi bLi bLi bLi
bCa bCa bCa bCa bMj bMj bMj bCo bCo bSp
bSc bSc bSc bSc .   bMa bSc bSc bSc bSc
.   .   ~   ~   bGe .   ~   ~   .   .
.   .   ~   ~   rMa .   ~   ~   .   .
rSc rSc rSc rSc .   rGe rSc rSc rSc rSc
rCa rCa rCa rCa rMj rMj rMj rCo rCo rSp
rMi rMi rSe rSe rSe rSe rLi rLi rLi rLi
rFl rBo rBo rBo rBo rBo rBo rMi rMi rMi
"""`

// glowFile has an egg one card from a match.
const glowFile = `game = "magajaja"
[start]
tokens = { forest = 13, sea = 3, oasis = 20, mountains = 15 }
eggs = { yellow = 12, red = 0, green = 24, blue = 22 }
hands = [["eoraptor", "eoraptor", "mosasaurus", "velociraptor", "pterodactyl"], ["eoraptor", "mosasaurus", "velociraptor"]]
tasks = { forest = ["yellow blue", "red green"] }`
