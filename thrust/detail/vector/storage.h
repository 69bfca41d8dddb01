// vector_storage, which owns a vector's memory and constructs, moves and destroys its elements on the vector's system.
#pragma once

#include <thrust/copy.h>
#include <thrust/detail/config/light_std.h>
#include <thrust/detail/temporary_array.h>
#include <thrust/detail/vector/residence.h>
#include <thrust/for_each.h>
#include <thrust/uninitialized_copy.h>

THRUST_NS_PREFIX
namespace thrust {

/// Asks a vector to default-initialise new elements, which leaves those of a trivial type uninitialised.
struct default_init_t {};
inline constexpr default_init_t default_init{};

/// Asks a vector to leave new elements uninitialised. They must be of a trivial type.
struct no_init_t {};
inline constexpr no_init_t no_init{};

namespace detail {

/// A stream-ordered allocator has this member. It returns the policy with which the vector works on its elements.
template <class Allocator>
using vector_policy_t = decltype(std::declval<const Allocator&>().vector_policy());

template <class Allocator, class T, class... Args>
using construct_member_t = decltype(std::declval<Allocator&>().construct(std::declval<T*>(), std::declval<Args>()...));

template <class Allocator, class T>
using destroy_member_t = decltype(std::declval<Allocator&>().destroy(std::declval<T*>()));

RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr bool constructs() {
  if constexpr (std::is_default_constructible_v<T> && std::is_trivially_copy_constructible_v<T>) {
    [[maybe_unused]] const T value = T();
    return true;
  } else {
    return false;
  }
}

/// Whether `T()` is a constant expression, so that the host can compute it once and fill with copies. Such
/// constructors, as of std::pair and std::complex, are often not device code.
///
/// nvcc and its host compiler must agree on the answer, or a kernel goes missing. They agree only if `T()` is evaluated
/// in a function body, as in `constructs`.
template <class T, class = void>
struct has_constant_default : false_type {};
template <class T>
struct has_constant_default<T, std::enable_if_t<detail::constructs<T>()>> : true_type {};

// These two call an allocator's own `construct` and `destroy`, which may be host-only: see device_check.h.
#define RAMJET_ALLOCATOR_FUNCTION(name, member)                                               \
  template <class Allocator>                                                                  \
  struct name {                                                                               \
    Allocator allocator;                                                                      \
    RAMJET_ANY_CALLEE                                                                         \
    THRUST_HOST_DEVICE explicit name(const Allocator& source) : allocator(source) {}          \
    RAMJET_DEFAULT_SPECIAL_MEMBERS(name);                                                     \
    RAMJET_ANY_CALLEE                                                                         \
    template <class T, class... Args>                                                         \
    THRUST_HOST_DEVICE void operator()(T& element, Args&&... args) {                          \
      allocator.member(thrust::addressof(element), std::forward<Args>(args)...);              \
    }                                                                                         \
    template <class T, class... Args>                                                         \
    THRUST_DEVICE void check_on_device(type_tag<name> /*self*/, T& element, Args&&... args) { \
      allocator.member(thrust::addressof(element), std::forward<Args>(args)...);              \
    }                                                                                         \
  }
RAMJET_ALLOCATOR_FUNCTION(construct_by_allocator, construct);
RAMJET_ALLOCATOR_FUNCTION(destroy_by_allocator, destroy);
#undef RAMJET_ALLOCATOR_FUNCTION

/// Owns an allocation, and the elements [first_, last_) that have been constructed in it.
template <class T, class Allocator>
class vector_storage {
  using traits = std::allocator_traits<Allocator>;

 public:
  using pointer = typename traits::pointer;
  using system = detected_or_t<iterator_system_t<pointer>, system_type_t, Allocator>;
  using policy_type = detected_or_t<system, vector_policy_t, Allocator>;
  static constexpr bool on_gpu = is_gpu_system_v<system>;
  static constexpr bool has_stream = !std::is_same_v<policy_type, system>;

  explicit vector_storage(const Allocator& allocator) noexcept : allocator_(allocator) {}

  /// Allocates memory for `capacity` elements. The first one appended gets the index `start`; prepend_all_of fills the
  /// gap before it.
  RAMJET_HOST_API vector_storage(const Allocator& source, std::size_t capacity, std::size_t start = 0)
      : allocator_(source),
        data_(capacity > 0 ? allocator_.allocate(capacity) : pointer(nullptr)),
        capacity_(capacity),
        first_(start),
        last_(start) {
    if (capacity == 0) return;
    if (raw() == nullptr) fail<thrust::system::detail::bad_alloc>("the allocator returned a null pointer");
    residence_.record(raw());
  }

  RAMJET_HOST_API ~vector_storage() {
    if (capacity_ == 0 || is_lost()) return;
    truncate(first_);
    allocator().deallocate(data_, capacity_);
  }

  vector_storage(const vector_storage&) = delete;
  vector_storage& operator=(const vector_storage&) = delete;

  [[nodiscard]] Allocator& allocator() noexcept { return allocator_; }
  [[nodiscard]] const Allocator& allocator() const noexcept { return allocator_; }
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t size() const noexcept { return last_; }
  [[nodiscard]] THRUST_HOST_DEVICE std::size_t capacity() const noexcept { return capacity_; }
  [[nodiscard]] THRUST_HOST_DEVICE pointer at(std::size_t index) const noexcept {
    return data_ + static_cast<std::ptrdiff_t>(index);
  }

  /// Returns the policy for work on the elements.
  [[nodiscard]] policy_type work_policy() const {
    if constexpr (has_stream) {
      return allocator_.vector_policy();
    } else {
      return system();
    }
  }

  /// Copies a range of any system to the elements from `index` on. With `Construct`, that memory is uninitialised.
  template <bool Construct, class Iterator, class = this_build>
  RAMJET_HIDDEN void copy_in(Iterator first, Iterator last, std::size_t index) {
    if constexpr (has_stream && generic::crosses_systems_v<Iterator, pointer>) {
      policy_type policy = work_policy();
      run_on(policy, primitive::upload<Construct>(), first, last, at(index));
    } else if constexpr (has_stream && Construct) {
      thrust::uninitialized_copy(work_policy(), first, last, at(index));
    } else if constexpr (has_stream) {
      thrust::copy(work_policy(), first, last, at(index));
    } else if constexpr (Construct) {
      thrust::uninitialized_copy(first, last, at(index));
    } else {
      thrust::copy(first, last, at(index));
    }
  }

  /// Whether a reset of the device has freed the memory.
  [[nodiscard]] bool is_lost() const noexcept { return residence_.is_lost(raw()); }

  void require_elements() const {
    if (last_ > 0 && is_lost()) fail<std::logic_error>("a reset of the device has freed the elements");
  }

  /// Returns a guard that makes the memory's device the current one.
  [[nodiscard]] auto visit() const noexcept { return residence_.visit(); }

  /// Exchanges everything but the allocators.
  void swap_contents(vector_storage& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(capacity_, other.capacity_);
    std::swap(first_, other.first_);
    std::swap(last_, other.last_);
    std::swap(residence_, other.residence_);
  }

  // Each append function requires enough capacity, and adds either all of its elements or none.

  void append_uninitialized(std::size_t count) noexcept {
    static_assert(std::is_trivially_default_constructible_v<T>,
                  "no_init needs a trivial element type: use default_init");
    last_ += count;
  }

  RAMJET_HOST_API void append_value_initialized(std::size_t count) {
    if constexpr (allocator_constructs_default || !(std::is_trivial_v<T> || has_constant_default<T>::value)) {
      append_each(count, constructor<>());
    } else {
      append_copies(count, T());
    }
  }

  RAMJET_HOST_API void append_default_initialized(std::size_t count) {
    if constexpr (allocator_constructs_default) {
      append_each(count, constructor<>());
    } else if constexpr (std::is_trivially_default_constructible_v<T>) {
      append_uninitialized(count);
    } else {
      append_each(count, returning<void>(system(), default_construct_element()));
    }
  }

  RAMJET_HOST_API void append_copies(std::size_t count, const T& value) {
    if constexpr (allocator_constructs<const T&> || !constructs_by_assignment_v<T, T>) {
      append_each(count, detail::bind_second(constructor<const T&>(), value));
    } else {
      policy_type policy = work_policy();
      run_on(policy, primitive::fill(), at(last_), at(last_ + count), value);
      last_ += count;
    }
  }

  /// The range may belong to any system.
  template <class Iterator, class = this_build>
  RAMJET_HIDDEN void append_range(Iterator first, Iterator last, std::size_t count) {
    using Argument = const value_t<Iterator>&;
    if constexpr (!allocator_constructs<Argument> || generic::crosses_systems_v<Iterator, pointer>) {
      copy_in<true>(first, last, last_);
    } else if constexpr (on_gpu) {
      const auto pairs = thrust::make_zip_iterator(at(last_), first);
      thrust::for_each_n(work_policy(), pairs, count, detail::unzipping(constructor<Argument>()));
    } else {
      detail::construct_serially(first, last, at(last_), constructor<Argument>());
    }
    last_ += count;
  }

  /// For a vector on a GPU, the element is constructed on the host and then copied.
  template <class = this_build, class... Args>
  RAMJET_HIDDEN void append_one(Args&&... args) {
    if constexpr (on_gpu) {
      const T value(std::forward<Args>(args)...);
      append_range(thrust::addressof(value), thrust::addressof(value) + 1, 1);
    } else {
      traits::construct(allocator(), raw() + last_, std::forward<Args>(args)...);
      ++last_;
    }
  }

  /// Fills the gap before the first element with the elements of `old`. If that fails, `old` keeps its values.
  RAMJET_HOST_API void prepend_all_of(const vector_storage& old) {
    old.require_elements();
    if constexpr (on_gpu || constructs_by_assignment_v<T, T>) {
      thrust::uninitialized_copy(work_policy(), old.at(0), old.at(old.last_), at(0));
      first_ = 0;
    } else {
      for (; first_ > 0; --first_)
        traits::construct(allocator(), raw() + first_ - 1, std::move_if_noexcept(old.raw()[first_ - 1]));
    }
  }

  /// Moves the elements from `middle` on in front of the element at `first`. On a GPU the result is built in temporary
  /// storage and copied back in one step, so a failure changes nothing.
  RAMJET_HOST_API void rotate(std::size_t first, std::size_t middle) {
    if (first == middle || middle == last_) return;
    if constexpr (on_gpu) {
      policy_type policy = work_policy();
      const temporary_array<T, policy_type> rotated(policy, at(first), at(last_), any_values());
      thrust::copy(policy, at(first), at(middle), thrust::copy(policy, at(middle), at(last_), rotated.begin()));
      thrust::copy(policy, rotated.begin(), rotated.end(), at(first));
    } else if (middle + 1 == last_) {
      T moved = std::move(raw()[middle]);
      std::move_backward(raw() + first, raw() + middle, raw() + last_);
      raw()[first] = std::move(moved);
    } else {
      reverse(first, middle);
      reverse(middle, last_);
      reverse(first, last_);
    }
  }

  RAMJET_HOST_API void erase(std::size_t first, std::size_t last) {
    if (first == last) return;
    require_elements();
    if constexpr (on_gpu) {
      [[maybe_unused]] const auto visiting = visit();
      policy_type policy = work_policy();
      const temporary_array<T, policy_type> tail(policy, at(last), at(last_));
      thrust::copy(policy, tail.begin(), tail.end(), at(first));
    } else {
      std::move(raw() + last, raw() + last_, raw() + first);
    }
    truncate(last_ - (last - first));
  }

  /// Destroys the elements from `size` on.
  RAMJET_HOST_API void truncate(std::size_t size) noexcept {
    if constexpr (is_customized<destroy_member_t>) {
      destroy_from(size, destroy_by_allocator<Allocator>{allocator()});
    } else if constexpr (!std::is_trivially_destructible_v<T>) {
      destroy_from(size, destroy_element());
    }
    last_ = size;
  }

 private:
  /// Whether the allocator has its own `Member`. Those of std::allocator do nothing special, and are not device code.
  template <template <class...> class Member, class... Args>
  static constexpr bool is_customized =
      !std::is_same_v<Allocator, std::allocator<T>> && is_detected_v<Member, Allocator, T, Args...>;

  template <class... Args>
  static constexpr bool allocator_constructs = is_customized<construct_member_t, Args...>;

  // clang 22 rejects an empty argument list for that template.
  static constexpr bool allocator_constructs_default = is_customized<construct_member_t>;

  [[nodiscard]] T* raw() const noexcept { return thrust::raw_pointer_cast(data_); }

  void reverse(std::size_t first, std::size_t last) {
    for (; first + 1 < last; ++first, --last) std::iter_swap(raw() + first, raw() + last - 1);
  }

  template <class... Args>
  auto constructor() const {
    if constexpr (allocator_constructs<Args...>) {
      return returning<void>(system(), construct_by_allocator<Allocator>{allocator()});
    } else {
      return returning<void>(system(), construct_element());
    }
  }

  template <class Construct, class = this_build>
  RAMJET_HIDDEN void append_each(std::size_t count, const Construct& construct) {
    policy_type policy = work_policy();
    generic::construct_each(policy, at(last_), at(last_ + count), construct);
    last_ += count;
  }

  template <class Destroy, class = this_build>
  RAMJET_HIDDEN void destroy_from(std::size_t index, const Destroy& destroy) noexcept {
    if (index == last_ || is_lost()) return;
    [[maybe_unused]] const auto visiting = visit();
    policy_type policy = work_policy();
    generic::destroy_each(policy, at(index), at(last_), destroy);
  }

  Allocator allocator_;
  residence_for<Allocator> residence_;
  pointer data_ = pointer(nullptr);
  std::size_t capacity_ = 0;
  std::size_t first_ = 0;
  std::size_t last_ = 0;
};

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX
