// vector_base, the implementation of host_vector, device_vector and all other vectors.
#pragma once

#include <thrust/detail/vector/storage.h>
#include <thrust/fill.h>
#include <thrust/iterator/detail/normal_iterator.h>
#include <thrust/iterator/reverse_iterator.h>

#include <initializer_list>
#include <stdexcept>
#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail {

/// What vector_base::swap throws. It has the name that it has in Thrust.
struct allocator_mismatch_on_swap : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A vector with the interface of std::vector, whose elements are in the memory of `Allocator`'s system.
///
/// It converts from every other vector and from std::vector, and accepts ranges of any system. Reallocation invalidates
/// iterators, pointers and references. Members that change the size are host functions; pass `data()` or iterators to a
/// kernel.
///
/// An operation that fails changes nothing, unless an element throws while existing elements are being assigned or
/// shifted.
///
/// ```
/// thrust::device_vector<int> on_device(100, 7);
/// on_device.push_back(8);
/// thrust::host_vector<int> on_host = on_device;
/// ```
template <class T, class Allocator>
class vector_base {
  using traits = std::allocator_traits<Allocator>;
  using storage = vector_storage<T, Allocator>;

  template <class Iterator>
  using if_iterator = std::enable_if_t<is_iterator_v<Iterator>, this_build>;

 public:
  using value_type = T;
  using allocator_type = Allocator;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using pointer = typename traits::pointer;
  using const_pointer = typename traits::const_pointer;
  using reference = iterator_reference_t<pointer>;
  using const_reference = iterator_reference_t<const_pointer>;
  using iterator = normal_iterator<pointer>;
  using const_iterator = normal_iterator<const_pointer>;
  using reverse_iterator = thrust::reverse_iterator<iterator>;
  using const_reverse_iterator = thrust::reverse_iterator<const_iterator>;

  /// Constructs an empty vector, which allocates nothing.
  vector_base() : storage_(Allocator()) {}
  explicit vector_base(const Allocator& allocator) noexcept : storage_(allocator) {}

  /// Constructs `count` value-initialised elements.
  template <class = this_build>
  RAMJET_HIDDEN explicit vector_base(size_type count, const Allocator& allocator = Allocator()) : storage_(allocator) {
    initialize(count, [&](storage& target) { target.append_value_initialized(count); });
  }

  /// Constructs `count` default-initialised elements.
  template <class = this_build>
  RAMJET_HIDDEN vector_base(size_type count, default_init_t /*how*/, const Allocator& allocator = Allocator())
      : storage_(allocator) {
    initialize(count, [&](storage& target) { target.append_default_initialized(count); });
  }

  /// Allocates `count` uninitialised elements, which must be of a trivial type.
  template <class = this_build>
  RAMJET_HIDDEN vector_base(size_type count, no_init_t /*how*/, const Allocator& allocator = Allocator())
      : storage_(allocator) {
    initialize(count, [&](storage& target) { target.append_uninitialized(count); });
  }

  /// Constructs `count` copies of `value`.
  template <class = this_build>
  RAMJET_HIDDEN vector_base(size_type count, const T& value, const Allocator& allocator = Allocator())
      : storage_(allocator) {
    initialize(count, [&](storage& target) { target.append_copies(count, value); });
  }

  /// Copies a range of any system, a list, or another vector of any kind.
  template <class Iterator, class = if_iterator<Iterator>>
  RAMJET_HIDDEN vector_base(Iterator first, Iterator last, const Allocator& allocator = Allocator())
      : storage_(allocator) {
    const named_call call("thrust::vector::vector");
    if constexpr (all_forward_v<Iterator>) {
      const size_type count = detail::checked_length(first, last);
      initialize(count, [&](storage& target) { target.append_range(first, last, count); });
    } else {
      append_range(first, last, keep_at_end());
    }
  }

  template <class = this_build>
  RAMJET_HIDDEN vector_base(std::initializer_list<T> values, const Allocator& allocator = Allocator())
      : vector_base(values.begin(), values.end(), allocator) {}

  RAMJET_HOST_API vector_base(const vector_base& other)
      : vector_base(other, traits::select_on_container_copy_construction(other.storage_.allocator())) {}

  template <class = this_build>
  RAMJET_HIDDEN vector_base(const vector_base& other, const Allocator& allocator)
      : vector_base(other.begin(), other.end(), allocator) {}

  template <class Other, class OtherAllocator, class = this_build>
  RAMJET_HIDDEN vector_base(const vector_base<Other, OtherAllocator>& other)
      : vector_base(other.begin(), other.end()) {}

  template <class Other, class OtherAllocator, class = this_build>
  RAMJET_HIDDEN vector_base(const std::vector<Other, OtherAllocator>& other)
      : vector_base(other.begin(), other.end()) {}

  /// Takes the memory of `other`, or moves its elements if the allocators differ.
  vector_base(vector_base&& other) noexcept : storage_(other.storage_.allocator()) {
    storage_.swap_contents(other.storage_);
  }

  template <class = this_build>
  RAMJET_HIDDEN vector_base(vector_base&& other, const Allocator& allocator) : storage_(allocator) {
    take_elements(other);
  }

  RAMJET_HOST_API ~vector_base() = default;

  /// Copies the elements of `other`.
  RAMJET_HOST_API vector_base& operator=(const vector_base& other) {
    if (this == &other) return *this;
    if constexpr (traits::propagate_on_container_copy_assignment::value) {
      if (!shares_allocator(other)) {
        vector_base copy(other, other.storage_.allocator());
        exchange_all(copy);
        return *this;
      }
    }
    assign(other.begin(), other.end());
    return *this;
  }

  /// Takes the memory of `other`, or moves its elements if the allocators differ and do not propagate.
  RAMJET_HOST_API vector_base& operator=(vector_base&& other) noexcept(
      // NOLINTNEXTLINE(performance-noexcept-move-constructor): unequal allocators make it allocate
      traits::propagate_on_container_move_assignment::value || traits::is_always_equal::value) {
    if constexpr (traits::propagate_on_container_move_assignment::value) {
      vector_base moved(std::move(other));
      exchange_all(moved);
    } else if (this != &other) {
      take_elements(other);
    }
    return *this;
  }

  /// Copies a vector of any kind, or a list.
  template <class Other, class OtherAllocator, class = this_build>
  RAMJET_HIDDEN vector_base& operator=(const vector_base<Other, OtherAllocator>& other) {
    assign(other.begin(), other.end());
    return *this;
  }

  template <class Other, class OtherAllocator, class = this_build>
  RAMJET_HIDDEN vector_base& operator=(const std::vector<Other, OtherAllocator>& other) {
    assign(other.begin(), other.end());
    return *this;
  }

  RAMJET_HOST_API vector_base& operator=(std::initializer_list<T> values) {
    assign(values);
    return *this;
  }

  /// Replaces the elements with `count` copies of `value`.
  RAMJET_HOST_API void assign(size_type count, const T& value) {
    const named_call call("thrust::vector::assign");
    const T own_value = value;  // `value` may refer to an element.
    overwrite(
        count, [&](storage& target, size_type from) { target.append_copies(count - from, own_value); },
        [&](size_type kept) { thrust::fill_n(storage_.work_policy(), storage_.at(0), kept, own_value); });
  }

  /// Replaces the elements with a range of any system, or with a list.
  template <class Iterator, class = if_iterator<Iterator>>
  RAMJET_HIDDEN void assign(Iterator first, Iterator last) {
    const named_call call("thrust::vector::assign");
    if constexpr (all_forward_v<Iterator>) {
      const size_type count = detail::checked_length(first, last);
      overwrite(
          count,
          [&](storage& target, size_type from) {
            target.append_range(detail::advanced(first, from), last, count - from);
          },
          [&](size_type kept) { storage_.template copy_in<false>(first, detail::advanced(first, kept), 0); });
    } else {
      const std::vector<T> values(first, last);
      assign(values.begin(), values.end());
    }
  }

  RAMJET_HOST_API void assign(std::initializer_list<T> values) { assign(values.begin(), values.end()); }

  /// Returns a copy of the allocator.
  [[nodiscard]] Allocator get_allocator() const noexcept { return storage_.allocator(); }

  // Elements and iterators

  /// Returns the element at `index`, which must be less than `size()`; only THRUST_DEBUG checks that. On the host, each
  /// access to an element in GPU memory copies it and synchronises.
  RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE reference operator[](size_type index) { return *element(index); }
  RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE const_reference operator[](size_type index) const {
    return *const_pointer(element(index));
  }
  /// Returns the element at `index`. Throws std::out_of_range if there is none.
  reference at(size_type index) { return (*this)[checked_index(index)]; }
  [[nodiscard]] const_reference at(size_type index) const { return (*this)[checked_index(index)]; }
  /// Returns the first element. The vector must not be empty.
  RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE reference front() { return (*this)[0]; }
  [[nodiscard]] RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE const_reference front() const { return (*this)[0]; }
  /// Returns the last element. The vector must not be empty.
  RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE reference back() { return (*this)[size() - 1]; }
  [[nodiscard]] RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE const_reference back() const { return (*this)[size() - 1]; }
  /// Returns the pointer to the first element. Apply raw_pointer_cast to it to get an address for a kernel.
  THRUST_HOST_DEVICE pointer data() noexcept { return storage_.at(0); }
  [[nodiscard]] THRUST_HOST_DEVICE const_pointer data() const noexcept { return storage_.at(0); }

  /// Returns an iterator to the beginning or the end of the elements.
  THRUST_HOST_DEVICE iterator begin() noexcept { return iterator_at(0); }
  THRUST_HOST_DEVICE iterator end() noexcept { return iterator_at(size()); }
  [[nodiscard]] THRUST_HOST_DEVICE const_iterator begin() const noexcept { return cbegin(); }
  [[nodiscard]] THRUST_HOST_DEVICE const_iterator end() const noexcept { return cend(); }
  [[nodiscard]] THRUST_HOST_DEVICE const_iterator cbegin() const noexcept { return iterator_at(0); }
  [[nodiscard]] THRUST_HOST_DEVICE const_iterator cend() const noexcept { return iterator_at(size()); }
  /// Returns a reverse iterator to the beginning or the end of the reversed elements.
  THRUST_HOST_DEVICE reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  THRUST_HOST_DEVICE reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  [[nodiscard]] THRUST_HOST_DEVICE const_reverse_iterator rbegin() const noexcept { return crbegin(); }
  [[nodiscard]] THRUST_HOST_DEVICE const_reverse_iterator rend() const noexcept { return crend(); }
  [[nodiscard]] THRUST_HOST_DEVICE const_reverse_iterator crbegin() const noexcept {
    return const_reverse_iterator(cend());
  }
  [[nodiscard]] THRUST_HOST_DEVICE const_reverse_iterator crend() const noexcept {
    return const_reverse_iterator(cbegin());
  }

  // Size

  /// Returns whether the vector has no elements.
  [[nodiscard]] THRUST_HOST_DEVICE bool empty() const noexcept { return size() == 0; }
  /// Returns the number of elements.
  [[nodiscard]] THRUST_HOST_DEVICE size_type size() const noexcept { return storage_.size(); }
  /// Returns the number of elements that fit without reallocating.
  [[nodiscard]] THRUST_HOST_DEVICE size_type capacity() const noexcept { return storage_.capacity(); }

  /// Returns the largest size that the vector can have.
  [[nodiscard]] size_type max_size() const noexcept {
    return std::min<size_type>(traits::max_size(storage_.allocator()), PTRDIFF_MAX / sizeof(T));
  }

  /// Makes the capacity at least `count`.
  RAMJET_HOST_API void reserve(size_type count) {
    const named_call call("thrust::vector::reserve");
    if (count > capacity()) reallocate(checked_size(0, count));
  }

  /// Reduces the capacity to the size.
  RAMJET_HOST_API void shrink_to_fit() {
    const named_call call("thrust::vector::shrink_to_fit");
    if (size() < capacity()) reallocate(size());
  }

  /// Changes the size to `count`. New elements are initialised as by the constructor with the same arguments.
  RAMJET_HOST_API void resize(size_type count) {
    resize_by(count, [](storage& target, size_type added) { target.append_value_initialized(added); });
  }

  RAMJET_HOST_API void resize(size_type count, const T& value) {
    resize_by(count, [&](storage& target, size_type added) { target.append_copies(added, value); });
  }

  RAMJET_HOST_API void resize(size_type count, default_init_t /*how*/) {
    resize_by(count, [](storage& target, size_type added) { target.append_default_initialized(added); });
  }

  RAMJET_HOST_API void resize(size_type count, no_init_t /*how*/) {
    resize_by(count, [](storage& target, size_type added) { target.append_uninitialized(added); });
  }

  // Modifiers

  /// Destroys the elements, and keeps the capacity.
  RAMJET_HOST_API void clear() noexcept { storage_.truncate(0); }
  /// Appends one element.
  RAMJET_HOST_API void push_back(const T& value) {
    append_one(named_call("thrust::vector::push_back"), keep_at_end(), value);
  }
  RAMJET_HOST_API void push_back(T&& value) {
    append_one(named_call("thrust::vector::push_back"), keep_at_end(), std::move(value));
  }

  /// Appends an element constructed from `args`, and returns a reference to it.
  template <class = this_build, class... Args>
  RAMJET_HIDDEN reference emplace_back(Args&&... args) {
    append_one(named_call("thrust::vector::emplace_back"), keep_at_end(), std::forward<Args>(args)...);
    return back();
  }

  /// Removes the last element. Throws std::out_of_range if the vector is empty.
  RAMJET_HOST_API void pop_back() {
    const named_call call("thrust::vector::pop_back");
    if (empty()) fail<std::out_of_range>("the vector is empty");
    storage_.truncate(size() - 1);
  }

  /// Inserts an element constructed from `args` before `position`, and returns an iterator to it.
  template <class = this_build, class... Args>
  RAMJET_HIDDEN iterator emplace(const_iterator position, Args&&... args) {
    const named_call call("thrust::vector::insert");
    const size_type index = index_of(position);
    append_one(call, move_to(index), std::forward<Args>(args)...);
    return iterator_at(index);
  }

  /// Inserts before `position`, and returns an iterator to the first new element. A range may belong to any system.
  RAMJET_HOST_API iterator insert(const_iterator position, const T& value) { return emplace(position, value); }
  RAMJET_HOST_API iterator insert(const_iterator position, T&& value) { return emplace(position, std::move(value)); }

  RAMJET_HOST_API iterator insert(const_iterator position, size_type count, const T& value) {
    const named_call call("thrust::vector::insert");
    const size_type index = index_of(position);
    grow(
        count, [&](storage& target) { target.append_copies(count, value); }, move_to(index));
    return iterator_at(index);
  }

  template <class Iterator, class = if_iterator<Iterator>>
  RAMJET_HIDDEN iterator insert(const_iterator position, Iterator first, Iterator last) {
    const named_call call("thrust::vector::insert");
    const size_type index = index_of(position);
    append_range(first, last, move_to(index));
    return iterator_at(index);
  }

  RAMJET_HOST_API iterator insert(const_iterator position, std::initializer_list<T> values) {
    return insert(position, values.begin(), values.end());
  }

  /// Removes an element or a range, and returns an iterator to the element that followed it.
  RAMJET_HOST_API iterator erase(const_iterator position) { return erase(position, position + 1); }

  RAMJET_HOST_API iterator erase(const_iterator first, const_iterator last) {
    const named_call call("thrust::vector::erase");
    detail::check_range(first, last);
    const size_type index = index_of(first);
    storage_.erase(index, index_of(last));
    return iterator_at(index);
  }

  /// Exchanges the contents of two vectors. Throws a std::runtime_error if the allocators differ and do not propagate.
  void swap(vector_base& other) noexcept(traits::propagate_on_container_swap::value || traits::is_always_equal::value) {
    if constexpr (traits::propagate_on_container_swap::value) {
      exchange_all(other);
    } else {
      if constexpr (!traits::is_always_equal::value) {
        const named_call call("thrust::vector::swap");
        if (!shares_allocator(other)) fail<allocator_mismatch_on_swap>("the allocators differ");
      }
      storage_.swap_contents(other.storage_);
    }
  }

 private:
  /// Every insertion appends its elements first. One of these two `Place` functors then puts them where they belong.
  struct keep_at_end {
    void operator()(storage& /*target*/, size_type /*old_size*/) const {}
  };

  struct move_to {
    size_type index;

    explicit move_to(size_type position) : index(position) {}
    RAMJET_HOST_API void operator()(storage& target, size_type old_size) const { target.rotate(index, old_size); }
  };

  [[nodiscard]] RAMJET_ABI_TAG_DEBUG THRUST_HOST_DEVICE pointer element(size_type index) const {
#if RAMJET_DEBUG
    const named_call call("thrust::vector::operator[]");
    if (index >= size()) fail<std::out_of_range>("the index is past the last element");
#endif
    return storage_.at(index);
  }

  [[nodiscard]] THRUST_HOST_DEVICE iterator iterator_at(size_type index) const noexcept {
#if RAMJET_DEBUG
    return iterator(storage_.at(index), storage_.at(0), storage_.at(size()), storage_.at(capacity()));
#else
    return storage_.at(index);
#endif
  }

  [[nodiscard]] size_type checked_size(size_type present, size_type added) const {
    if (added > max_size() - present) fail<std::length_error>("the size would pass max_size()");
    return present + added;
  }

  [[nodiscard]] size_type checked_index(size_type index) const {
    const named_call call("thrust::vector::at");
    if (index >= size()) fail<std::out_of_range>("the index is past the last element");
    return index;
  }

  [[nodiscard]] size_type index_of(const_iterator position) const {
    if (position < cbegin() || position > cend()) fail<std::out_of_range>("the position is outside the vector");
    return static_cast<size_type>(position - cbegin());
  }

  [[nodiscard]] bool shares_allocator([[maybe_unused]] const vector_base& other) const {
    if constexpr (traits::is_always_equal::value) {
      return true;
    } else {
      return storage_.allocator() == other.storage_.allocator();
    }
  }

  void exchange_all(vector_base& other) noexcept {
    std::swap(storage_.allocator(), other.storage_.allocator());
    storage_.swap_contents(other.storage_);
  }

  RAMJET_HOST_API void take_elements(vector_base& other) {
    if constexpr (!traits::is_always_equal::value) {
      if (!shares_allocator(other)) {
        storage own(storage_.allocator(), other.size(), other.size());
        own.prepend_all_of(other.storage_);
        return storage_.swap_contents(own);
      }
    }
    storage old(storage_.allocator());
    storage_.swap_contents(old);
    storage_.swap_contents(other.storage_);
  }

  RAMJET_HOST_API void reallocate(size_type new_capacity) {
    [[maybe_unused]] const auto visiting = storage_.visit();
    storage moved(storage_.allocator(), new_capacity, size());
    moved.prepend_all_of(storage_);
    storage_.swap_contents(moved);
  }

  /// For constructors: allocates room for `count` elements, and constructs them with `append(storage)`. Unlike `grow`,
  /// it instantiates no code that moves elements, so they need not be movable.
  template <class Append, class = this_build>
  RAMJET_HIDDEN void initialize(size_type count, Append append) {
    const named_call call("thrust::vector::vector");
    if (count == 0) return;
    storage fresh(storage_.allocator(), checked_size(0, count));
    append(fresh);
    storage_.swap_contents(fresh);
  }

  /// Runs `step`. If that throws, it removes the elements from `old_size` on.
  template <class Step, class = this_build>
  RAMJET_HIDDEN void truncate_on_throw(size_type old_size, Step step) {
    try {
      step();
    } catch (...) {
      storage_.truncate(old_size);
      throw;
    }
  }

  /// Adds `count` elements with `append(storage)`, reallocating if necessary, and positions them with `place`. They are
  /// constructed before any old element moves, since they may be copies of one.
  template <class Append, class Place, class = this_build>
  RAMJET_HIDDEN void grow(size_type count, Append append, Place place) {
    const size_type old_size = size();
    if (count == 0) return;
    [[maybe_unused]] const auto visiting = storage_.visit();
    if (checked_size(old_size, count) <= capacity() && !storage_.is_lost()) {
      RAMJET_DEBUG_CHECK(note_growth_in_place());
      append(storage_);
      return truncate_on_throw(old_size, [&] { place(storage_, old_size); });
    }
    storage grown(storage_.allocator(), std::max(old_size + count, std::min(2 * old_size, max_size())), old_size);
    append(grown);
    grown.prepend_all_of(storage_);
    place(grown, old_size);
    storage_.swap_contents(grown);
  }

  template <class Append, class = this_build>
  RAMJET_HIDDEN void resize_by(size_type count, Append append) {
    const named_call call("thrust::vector::resize");
    if (count <= size()) return storage_.truncate(count);
    const size_type added = count - size();
    grow(
        added, [&](storage& target) { append(target, added); }, keep_at_end());
  }

  template <class Place, class = this_build, class... Args>
  RAMJET_HIDDEN void append_one(const named_call& /*call*/, Place place, Args&&... args) {
    grow(
        1, [&](storage& target) { target.append_one(std::forward<Args>(args)...); }, place);
  }

  template <class Iterator, class Place, class = this_build>
  RAMJET_HIDDEN void append_range(Iterator first, Iterator last, Place place) {
    if constexpr (all_forward_v<Iterator>) {
      const size_type count = detail::checked_length(first, last);
      grow(
          count, [&](storage& target) { target.append_range(first, last, count); }, place);
    } else {
      const std::vector<T> values(first, last);
      append_range(values.begin(), values.end(), place);
    }
  }

  /// Replaces the contents with `count` new values. `append(storage, from)` constructs those from index `from` on, and
  /// `assign_front(kept)` assigns the first `kept`. The assignment comes last and is one step, so an earlier failure
  /// leaves the old values.
  template <class Append, class Assign, class = this_build>
  RAMJET_HIDDEN void overwrite(size_type count, Append append, Assign assign_front) {
    [[maybe_unused]] const auto visiting = storage_.visit();
    const size_type old_size = size();
    if (count > capacity() || storage_.is_lost()) {
      storage fresh(storage_.allocator(), checked_size(0, count));
      append(fresh, 0);
      return storage_.swap_contents(fresh);
    }
    if (count > old_size) {
      RAMJET_DEBUG_CHECK(note_growth_in_place());
      append(storage_, old_size);
    }
    truncate_on_throw(old_size, [&] { assign_front(std::min(count, old_size)); });
    storage_.truncate(count);
  }

  storage storage_;
};

template <class T, class Allocator>
void swap(vector_base<T, Allocator>& left, vector_base<T, Allocator>& right) noexcept(noexcept(left.swap(right))) {
  left.swap(right);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX
