package uitest

import "dinotable/game"

// battleScenes has each battle in the middle of its clash, at its verdict, and as a film.
func battleScenes() (scenes []Scene) {
	add := func(name string, reach func(steps string) func(*Driver), clash, verdict string) {
		scenes = append(scenes, Scene{name, reach(", wait " + clash)}, Scene{name + "-verdict", reach(", wait " + verdict)}, Scene{"film-" + name, reach("")})
	}
	add("triumph-bump", juniorBattle("5", "2"), "1850ms", "3100ms")
	add("triumph-tie", juniorBattle("4", "4"), "1900ms", "3300ms")
	add("triumph-smash", juniorBattle("3", "X"), "2000ms", "3600ms")
	add("triumph-bonk", juniorBattle("5", "X"), "1830ms", "3400ms")
	add("triumph-swarm", juniorBattle("1", "6"), "2700ms", "4500ms")
	add("classic-bump", classicBattle("Ge", "Se"), "860ms", "1500ms")
	add("classic-tie", classicBattle("Co", "Co"), "900ms", "1500ms")
	add("classic-defuse", classicBattle("Mi", "Bo"), "2150ms", "3700ms")
	add("classic-burst", classicBattle("Ge", "Bo"), "1900ms", "3300ms")
	add("classic-spy", classicBattle("Sp", "Ma"), "2500ms", "4300ms")
	add("classic-flag", classicBattle("Sc", "Fl"), "1900ms", "3500ms")
	return scenes
}

// faces seats two people by their pictures, with nothing hidden between them.
const faces = `seats = [{ avatar = "fox" }, { avatar = "panda" }]` + "\n"

func juniorBattle(attacker, defender string) func(string) func(*Driver) {
	return func(then string) func(*Driver) {
		army := "a1=o2 b1=oX d1=oX a2=o3 c2=o4 d3=o2 d9=p2 b9=p3 a8=pX c8=p4 c7=p3 d6=p2"
		return staged(game.Triumph, faces, "", "b4=o"+attacker+" b5=p"+defender+" "+army, "b4, b5"+then)
	}
}

func classicBattle(attacker, defender string) func(string) func(*Driver) {
	return func(then string) func(*Driver) {
		army := "a1=rFl b1=rBo a2=rBo b3=rCa f2=rMa i4=rSc j9=bSe i8=bLi b9=bMi c10=bGe"
		return staged(game.Classic, faces, "", "e5=r"+attacker+" e6=b"+defender+" "+army, "e5, e6"+then)
	}
}
