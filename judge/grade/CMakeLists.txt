judge_module(grade LINK judge_compile judge_wire)
