/* Puts the file "case" and the stack's size into a program, under the names in held_case.h. */
    .section .rodata
    .globl judge_stack_size, judge_case_size, judge_case
    .balign 8
judge_stack_size:
    .quad JUDGE_STACK_SIZE
judge_case_size:
    .quad 1f - judge_case
judge_case:
    .incbin "case"
1:
    .section .note.GNU-stack, "", %progbits
