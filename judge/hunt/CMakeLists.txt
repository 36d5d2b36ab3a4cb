judge_module(hunt LINK judge_grade)
