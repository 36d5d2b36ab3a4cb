#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace judge {

/// Objects that are costly to make, and that one thread may use at a time.
template <typename T>
class Pool {
 public:
  explicit Pool(std::function<std::unique_ptr<T>()> make) : make_(std::move(make)) {}

  /// Calls `work` with an object that no other thread has. If it throws, that object is dropped.
  template <typename Work>
  auto use(const Work& work) {
    std::unique_ptr<T> object = take_idle();
    if (!object) object = make_();
    auto result = work(*object);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(object));
    return result;
  }

 private:
  std::unique_ptr<T> take_idle() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<T> object = std::move(idle_.back());
    idle_.pop_back();
    return object;
  }

  std::function<std::unique_ptr<T>()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
};

}  // namespace judge
