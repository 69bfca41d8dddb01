# Finds MPI for the tests and the example of <thrust/mpi.h>, if they are asked for, and starts them with Open MPI.

option(RAMJET_TEST_MPI "Build and check what needs MPI" OFF)
if(NOT RAMJET_TEST_MPI)
  return()
endif()
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI 3 REQUIRED COMPONENTS CXX)

# ramjet_add_mpi_test(<target> RANKS <count>... [ARGUMENTS <argument>...])
#
# Links MPI, and registers one run for each count, if this machine can run it. A run stays on shared memory and
# loopback, and its ranks yield while they wait, since they may outnumber the cores.
function(ramjet_add_mpi_test target)
  cmake_parse_arguments(arg "" "" "RANKS;ARGUMENTS" ${ARGN})
  target_link_libraries(${target} PRIVATE MPI::MPI_CXX)
  if(NOT ramjet_can_run)
    return()
  endif()
  set(settings
      OMPI_MCA_plm=isolated OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_osc=sm OMPI_MCA_mpi_yield_when_idle=1
      OMPI_MCA_oob_tcp_if_include=lo PMIX_MCA_ptl_base_if_include=lo
      OMPI_MCA_btl_vader_single_copy_mechanism=none  # containers forbid the others
      HWLOC_COMPONENTS=-gl,-opencl)                  # they look for X servers and drivers
  foreach(count IN LISTS arg_RANKS)
    add_test(NAME ${target}.on-${count}
             COMMAND "${MPIEXEC_EXECUTABLE}" --allow-run-as-root --oversubscribe --bind-to none --timeout 600
                     -n ${count} $<TARGET_FILE:${target}> ${arg_ARGUMENTS})
    # Ranks that yield make little headway beside a test that does not.
    set_tests_properties(${target}.on-${count} PROPERTIES ENVIRONMENT "${settings}" RUN_SERIAL ON)
    if(RAMJET_PLATFORM MATCHES "host|emulator")
      ramjet_test_reads(${target}.on-${count})
    endif()
  endforeach()
endfunction()
