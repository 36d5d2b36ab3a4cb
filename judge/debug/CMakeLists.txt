judge_module(debug LINK judge_grade)
judge_data(debug case.S)

# The main function of a debuggable program, for a problem with a signature and for one without.
add_library(judge_call STATIC call_main.cpp ../runtime/codec.cpp ../runtime/wire.cpp)
add_library(judge_feed STATIC feed_main.cpp)
foreach(library IN ITEMS judge_call judge_feed)
  target_link_libraries(${library} PRIVATE judge_bare)
  set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/judge)
  add_dependencies(judge_debug ${library})
endforeach()
