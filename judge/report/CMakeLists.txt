pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)

judge_module(report LINK judge_grade PRIVATE PkgConfig::pugixml)
foreach(module IN ITEMS batch stress hunt import)
  if(EXISTS ${PROJECT_SOURCE_DIR}/judge/${module}/CMakeLists.txt)
    target_link_libraries(judge_report PUBLIC judge_${module})
  endif()
endforeach()

file(GLOB page_files CONFIGURE_DEPENDS html/page/*)
judge_data(report ${page_files})
