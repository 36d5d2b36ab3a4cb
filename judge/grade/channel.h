#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "judge/sandbox/memory_file.h"

namespace judge::grade {

/// The start of what two programs said to each other, each line after its speaker's mark.
class Transcript {
 public:
  void add(char mark, std::string_view bytes);
  std::string text();

 private:
  std::mutex mutex_;
  std::string text_;
  char speaker_ = 0;
};

/// One direction of an interaction. The judge holds both ends, so that neither program sees an end
/// of file or a broken pipe before the judge knows which of them ended first. It must outlive both.
class Channel {
 public:
  /// With a transcript, the bytes pass through the judge, which is slower.
  Channel(Transcript* transcript, char mark);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  int writer() const { return near_.writer.get(); }
  int reader() const { return (far_ ? *far_ : near_).reader.get(); }

  /// Gives the reader its end of file, once the writing program has ended.
  void hang_up() { near_.writer = Fd(); }
  /// Discards what comes until the end of file. False if that takes longer than `patience`.
  bool drain(Duration patience) const;

 private:
  void relay(Transcript& transcript, char mark);

  sandbox::Pipe near_;
  std::optional<sandbox::Pipe> far_;
  std::jthread relay_;
};

}  // namespace judge::grade
