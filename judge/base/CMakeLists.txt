judge_module(base LINK PkgConfig::xxhash PRIVATE spdlog::spdlog)
