# `cmake --install`, and the Debian package that `cpack` makes. The build folder already has the
# installed layout, and the judge finds its parts relative to itself, so the folders are fixed.

set(readable OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
set(runnable ${readable} OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${runnable})
set(as_data FILE_PERMISSIONS ${readable} DIRECTORY_PERMISSIONS ${runnable})

install(TARGETS judge DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/judge DESTINATION lib
        FILE_PERMISSIONS ${runnable} DIRECTORY_PERMISSIONS ${runnable}
        REGEX "\\.(a|h|o|so)$" PERMISSIONS ${readable})
# With the manual page and the completions. The link to the checkout marks a build folder.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ DESTINATION share ${as_data}
        REGEX "/share/judge/checkout$" EXCLUDE)
install(DIRECTORY problems testcases DESTINATION share/judge ${as_data}
        PATTERN properties_test.cpp EXCLUDE)
install(DIRECTORY generators/custom DESTINATION share/judge/generators OPTIONAL ${as_data})
install(FILES README.md DESTINATION share/doc/judge)
install(DIRECTORY docs DESTINATION share/doc/judge ${as_data})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "online judge on your own machine")
set(CPACK_PACKAGE_DESCRIPTION
    "Judges a solution to a programming problem as a contest site would. From the
problem's constraints it also finds the smallest input on which the solution
is wrong, and a legal input on which it is slowest.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beside the libraries: what compiles solutions, their sanitizers, and what finds a crash's line.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "binutils, clang-19, g++, libclang-rt-19-dev, llvm-19")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gdb, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, clangd")
include(CPack)
