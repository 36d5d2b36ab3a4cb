// Only assembly can state the size of a frame. These lines are the same on every processor.

#include "funcdata.h"

TEXT ·growTo16MiB(SB), 0, $0x800000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo32MiB(SB), 0, $0x1000000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo64MiB(SB), 0, $0x2000000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo128MiB(SB), 0, $0x4000000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo256MiB(SB), 0, $0x8000000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo512MiB(SB), 0, $0x10000000-0
	NO_LOCAL_POINTERS
	RET

TEXT ·growTo1024MiB(SB), 0, $0x20000000-0
	NO_LOCAL_POINTERS
	RET
