judge_module(problem LINK judge_base judge_generators nlohmann_json::nlohmann_json yaml-cpp)
