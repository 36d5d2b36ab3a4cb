#pragma once

// Packets on a socket, with descriptors beside their bytes.

#include <array>
#include <cerrno>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <sys/socket.h>

#include "judge/base/fd.h"
#include "judge/sandbox/worker/protocol.h"

namespace judge::sandbox {

struct alignas(cmsghdr) RoomForDescriptors {
  std::array<char, CMSG_SPACE(sizeof(int) * protocol::most_descriptors)> bytes{};
};

/// There are from 1 to `protocol::most_descriptors`. Negative on failure, with errno set.
inline ssize_t send_packet(int socket, std::string_view bytes, std::span<const int> descriptors) {
  RoomForDescriptors control;
  iovec data{const_cast<char*>(bytes.data()), bytes.size()};
  const msghdr message{.msg_iov = &data,
                       .msg_iovlen = 1,
                       .msg_control = &control,
                       .msg_controllen = CMSG_SPACE(descriptors.size_bytes())};
  cmsghdr* rights = CMSG_FIRSTHDR(&message);
  rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
  return TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL));
}

struct Packet {
  std::span<char> bytes;
  std::vector<Fd> descriptors;
};

/// The next packet, whose bytes are put in `buffer`. Nothing once the other end has closed.
inline std::optional<Packet> receive_packet(int socket, std::span<char> buffer) {
  RoomForDescriptors control;
  iovec data{buffer.data(), buffer.size()};
  msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  const ssize_t size = ::recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
  if (size <= 0) return std::nullopt;
  Packet packet{buffer.first(size)};
  const cmsghdr* rights = CMSG_FIRSTHDR(&message);
  for (std::size_t at = 0; rights != nullptr && CMSG_LEN(at) < rights->cmsg_len;
       at += sizeof(int)) {
    int fd = -1;
    std::memcpy(&fd, CMSG_DATA(rights) + at, sizeof fd);
    packet.descriptors.emplace_back(fd);
  }
  return packet;
}

}  // namespace judge::sandbox
