add_executable(judge-worker worker/child.cpp worker/fork_server.cpp worker/gate.cpp worker/watch.cpp
               worker/worker_main.cpp)
target_link_libraries(judge-worker PRIVATE judge_bare judge_host judge_wire)
# Solutions are linked against no library and find libm here. Symbols are bound once, not in each child.
target_link_options(judge-worker PRIVATE LINKER:--no-as-needed LINKER:-z,now
                    LINKER:--dynamic-list=${CMAKE_CURRENT_SOURCE_DIR}/worker/exports.list)
set_target_properties(judge-worker PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/judge)

judge_module(sandbox LINK judge_base PkgConfig::seccomp)
add_dependencies(judge_sandbox judge-worker)
