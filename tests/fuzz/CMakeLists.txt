# Compiled in every build, so that it keeps up with the readers. Only the fuzz preset links it.
add_library(fuzz_targets OBJECT readers_fuzz.cpp)
target_link_libraries(fuzz_targets PUBLIC adjutant_documents adjutant_phone)

if(ADJUTANT_FUZZ)
    add_executable(adjutant_fuzz)
    target_link_libraries(adjutant_fuzz PRIVATE fuzz_targets)
    target_link_options(adjutant_fuzz PRIVATE -fsanitize=fuzzer)
endif()
