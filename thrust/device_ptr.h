// device_ptr and device_reference. They share a header because each is defined in terms of the other.
#pragma once

#include <thrust/detail/raw_pointer_cast.h>

THRUST_NS_PREFIX
namespace thrust {

template <class T>
class device_ptr;

/// A proxy reference to an element in device memory, which dereferencing a device_ptr or indexing a device_vector
/// returns. It can be read and assigned like a `T&`.
///
/// On the host, each access copies the element and synchronises, so use thrust::copy for more than a few elements.
///
///     thrust::device_vector<int> items{1, 2};
///     thrust::device_reference<int> element = items[1];
///     element += 5;  // items is {1, 7}
template <class T>
class device_reference : public reference<T, device_ptr<T>, device_reference<T>> {
  using base = reference<T, device_ptr<T>, device_reference<T>>;

 public:
  using base::base;
  using base::operator=;

  device_reference(const device_reference&) = default;

  // The implicit copy assignment would not be const, and would be ambiguous with the base's assignment from other
  // references.
  /// Assigns the value of the element that `other` refers to. It does not rebind the reference.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  THRUST_HOST_DEVICE device_reference& operator=(const device_reference& other) const { return base::operator=(other); }
};

namespace detail {
template <class T>
struct is_proxy_reference<device_reference<T>> : true_type {};
}  // namespace detail

/// Exchanges two elements on the device.
#define RAMJET_SWAP_ELEMENTS(Left, Right)                                                        \
  template <class T>                                                                             \
  THRUST_HOST_DEVICE void swap(device_reference<T> Left left, device_reference<T> Right right) { \
    left.swap(right);                                                                            \
  }
RAMJET_SWAP_ELEMENTS(&, &)
RAMJET_SWAP_ELEMENTS(&&, &&)
RAMJET_SWAP_ELEMENTS(&, &&)
RAMJET_SWAP_ELEMENTS(&&, &)
#undef RAMJET_SWAP_ELEMENTS

/// A non-owning pointer to the device system's memory. An algorithm that is given one runs on the device. `get()` and
/// raw_pointer_cast return the raw pointer.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::device_ptr<int> first = items.data();
///     thrust::sort(first, first + 3);  // items is {1, 4, 9}
template <class T>
class device_ptr : public pointer<T, device_system_tag, device_reference<T>, device_ptr<T>> {
  using base_pointer = thrust::pointer<T, device_system_tag, device_reference<T>, device_ptr<T>>;

 public:
  using pointer = device_ptr;
  using base_pointer::base_pointer;
};

/// Returns `address` as a device_ptr. It must be null, or point to memory that the device can access.
template <class T>
THRUST_HOST_DEVICE device_ptr<T> device_pointer_cast(T* address) {
  return device_ptr<T>(address);
}

template <class T>
THRUST_HOST_DEVICE device_ptr<T> device_pointer_cast(const device_ptr<T>& address) {
  return address;
}

}  // namespace thrust
THRUST_NS_POSTFIX

#include <thrust/detail/compatibility/customary_headers.h>
