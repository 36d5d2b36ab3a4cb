judge_module(batch LINK judge_grade)
