#include "textflag.h"

#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)
#define LOAD(offset, Y) VMOVUPS offset(DI), Y
#define STORE(offset, Y) VMOVUPS Y, offset(DI)
#define ADD(offset, Y) VMULPS offset(SI)(AX*1), Y8, Y9; VADDPS Y9, Y, Y

// func accumulateAVX2(sum *Row, rows []Row, inputs Inputs) bool
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-57
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ rows_len+16(FP), DX
	MOVQ inputs_base+32(FP), BX
	MOVQ inputs_len+40(FP), CX
	MOVB $0, ret+56(FP)
	EACH(LOAD)

next:
	DECQ CX
	JLT  done
	MOVL (BX), AX
	CMPQ AX, DX
	JCC  leave
	SHLQ $8, AX
	VBROADCASTSS 4(BX), Y8
	EACH(ADD)
	ADDQ $8, BX
	JMP  next

done:
	EACH(STORE)
	MOVB $1, ret+56(FP)

leave:
	VZEROUPPER
	RET

#define SPREAD(offset, Y) VMULPS Y, Y8, Y9; VADDPS offset(SI)(AX*1), Y9, Y9; VMOVUPS Y9, offset(SI)(AX*1)

// func spreadAVX2(row *Row, rows []Row, inputs Inputs)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-56
	MOVQ row+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ rows_len+16(FP), DX
	MOVQ inputs_base+32(FP), BX
	MOVQ inputs_len+40(FP), CX
	EACH(LOAD)

next:
	DECQ CX
	JLT  leave
	MOVL (BX), AX
	CMPQ AX, DX
	JCC  leave
	SHLQ $8, AX
	VBROADCASTSS 4(BX), Y8
	EACH(SPREAD)
	ADDQ $8, BX
	JMP  next

leave:
	VZEROUPPER
	RET
