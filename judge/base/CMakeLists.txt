judge_module(base LINK PkgConfig::xxhash)
