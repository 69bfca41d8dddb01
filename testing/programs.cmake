# Which GoogleTest files are compiled as one program. A file that is not named here is a program of its own.
#
# The files of a program share one parse of the headers and one copy of each kernel. But a change to a header rebuilds
# every program that includes it, so the files that include the whole library are kept apart from the rest.
# For the same reason, the files that are named here are compiled with RAMJET_NO_CUSTOMARY_INCLUDES, except by nvcc.
#
#   ONE_VARIANT     The files test code that depends neither on the provider nor on the wave size. By default the
#                   emulator builds them only with rocPRIM at wave size 64.
#   ALWAYS_COMPILE  hipcc and nvcc compile the files even where no GPU can run them, because all_algorithms/ has
#                   nothing like their code.

ramjet_program(basics FILES scan reduce transform)
ramjet_program(segments FILES by_key search segmented_sums segmented_sort selection)
ramjet_program(sorts FILES sort adaptive_sort sort_cost guarantees/key_order)
ramjet_program(merges FILES merge guarantees/merge_order)
ramjet_program(select_test FILES select)
ramjet_program(guarantees FILES guarantees/every_call guarantees/cost policy failure graph async)
ramjet_program(streams FILES stream_vector hip_runtime async_streams kept_memory)
ramjet_program(own_kernels ALWAYS_COMPILE
               FILES cooperative/collectives cooperative/joint iterator/in_kernels porting/cub_collectives
                     porting/cuda_runtime porting/libcudacxx porting/cuda_language porting/cuda_groups)

# <thrust/gtest.h> must come before the first assertion that prints a vector.
ramjet_program(containers ONE_VARIANT FILES gtest_support vector device_memory into numerics_in_kernels)
ramjet_program(ranges ONE_VARIANT FILES ranges/algorithms ranges/views proxy property iterator/unusual_iterators)
ramjet_program(porting.libraries ONE_VARIANT
               FILES porting/cub_device porting/cub_algorithms porting/cub_segmented porting/cuda_memory_resource)

ramjet_program(awkward.functors
               FILES awkward/definitions awkward/host_iterators awkward/ranges awkward/real_operands awkward/results
                     awkward/value_arguments)
ramjet_program(awkward.sorts FILES awkward/inconsistent_order awkward/owning)

ramjet_program(emulator.kernels
               FILES emulator/kernel emulator/numbers emulator/reports emulator/controls emulator/groups emulator/rocprim
                     emulator/hipcub)
ramjet_program(emulator.runtime ONE_VARIANT
               FILES emulator/capture emulator/hip_hazards emulator/memory emulator/process emulator/streams)

ramjet_program(vocabulary FILES functional optional tuple type_traits iterator/iterators cooperative/identity)
ramjet_program(numerics FILES complex random text_input shuffle)
ramjet_program(host_algorithms FILES dispatch host habits private_names)

# Each of these changes the library with a macro or needs flags of its own, so it cannot share a program.
ramjet_program(awkward.padding_test ONE_VARIANT FILES awkward/padding)
ramjet_program(cached_memory ONE_VARIANT FILES staged_copy vector_cache)
ramjet_program(ring_test FILES ring)
ramjet_program(debug_test ONE_VARIANT FILES debug)
ramjet_program(guarantees.values_test ONE_VARIANT FILES guarantees/values)
ramjet_program(porting.cub_wrapped_test ONE_VARIANT FILES porting/cub_wrapped)
ramjet_program(profile_ranges_test ONE_VARIANT ALWAYS_COMPILE FILES profile_ranges)
ramjet_program(system.parallel_test FILES system/parallel)
