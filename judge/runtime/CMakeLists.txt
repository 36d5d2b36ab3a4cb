# What runs beside the user's code links nothing but the standard library, and is never built with
# sanitizers: a solution that wants them brings its own compiler's runtime.
add_library(judge_bare INTERFACE)
target_include_directories(judge_bare INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(judge_bare INTERFACE ${judge_warnings})

add_library(judge_wire STATIC wire.cpp)
target_link_libraries(judge_wire PRIVATE judge_bare)

add_library(judge_host OBJECT codec.cpp host.cpp traps.cpp)
target_link_libraries(judge_host PRIVATE judge_bare)

add_library(judge_steps STATIC steps.cpp)
target_link_libraries(judge_steps PRIVATE judge_bare)
set_target_properties(judge_steps PROPERTIES POSITION_INDEPENDENT_CODE ON
                      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/judge)

judge_data(runtime adapter.cpp.in codec.h nodes.h prelude.h wire.h)
