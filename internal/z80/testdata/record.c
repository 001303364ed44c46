/* record runs every opcode on libz80ex, and prints opcodes.txt. README.md gives the method,
 * and recorded_test.go makes the same trials.
 *
 *   gcc -O2 -o /tmp/record record.c -lz80ex -lz && /tmp/record > opcodes.txt
 *
 * Given an opcode's name, such as EDB0, it prints that opcode's trials in full. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <z80ex/z80ex.h>
#include <zlib.h>

enum { TRIALS = 64, RAM = 0x1000, XY = 0x28, H_PV = 0x14 };

static unsigned char memory[65536], noise[65536];
static uint32_t seed, traffic;
static Z80EX_CONTEXT *cpu;

static uint32_t next(void) { return seed ^= seed << 13, seed ^= seed >> 17, seed ^= seed << 5; }

/* Half of all bytes are those at which flags change. */
static int any_byte(void) {
  static const unsigned char edges[] = {0x00, 0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0xFF};
  uint32_t n = next();
  return n & 256 ? edges[n & 7] : n & 255;
}
static int any_word(void) { int high = any_byte(); return high << 8 | any_byte(); }

static Z80EX_BYTE mread(Z80EX_CONTEXT *c, Z80EX_WORD a, int m1, void *u) { return memory[a]; }
static void mwrite(Z80EX_CONTEXT *c, Z80EX_WORD a, Z80EX_BYTE v, void *u) { if (a >= RAM) memory[a] = v; }
static Z80EX_BYTE in(Z80EX_CONTEXT *c, Z80EX_WORD p, void *u) { traffic = 1 << 24 | p << 8; return any_byte(); }
static void out(Z80EX_CONTEXT *c, Z80EX_WORD p, Z80EX_BYTE v, void *u) { traffic = 2 << 24 | p << 8 | v; }
static Z80EX_BYTE bus(Z80EX_CONTEXT *c, void *u) { return 0xFF; }

static int get(Z80_REG_T r) { return z80ex_get_reg(cpu, r); }
static void put(int at, const unsigned char *code, int size) { while (size--) memory[at++ & 0xFFFF] = *code++; }

/* Runs an instruction of the recorder's own, and leaves memory as it was. */
static void aside(const unsigned char code[3]) {
  unsigned char kept[3];
  memcpy(kept, memory, 3), put(0, code, 3);
  z80ex_set_reg(cpu, regPC, 0);
  do z80ex_step(cpu); while (z80ex_last_op_type(cpu));
  put(0, kept, 3);
}

static void trial(const unsigned char *code, int size, char *line) {
  static const Z80_REG_T words[] = {regAF, regBC, regDE, regHL, regAF_, regBC_, regDE_, regHL_, regIX, regIY, regSP, regPC};
  z80ex_reset(cpu);
  int memptr = any_word();
  aside((unsigned char[]){0xC3, memptr, memptr >> 8});
  for (int i = 0; i < 12; i++) z80ex_set_reg(cpu, words[i], any_word());
  z80ex_set_reg(cpu, regI, any_byte());
  int r = any_byte(), pc = get(regPC), time = 0, unknown = 0;
  z80ex_set_reg(cpu, regR, r), z80ex_set_reg(cpu, regR7, r);
  z80ex_set_reg(cpu, regIM, next() % 3);
  z80ex_set_reg(cpu, regIFF1, next() & 1), z80ex_set_reg(cpu, regIFF2, next() & 1);
  put(pc, code, size);
  if (size == 4) memory[pc + 2 & 0xFFFF] = any_byte();
  traffic = 0;

  if (size) do time += z80ex_step(cpu); while (z80ex_last_op_type(cpu));
  else time = z80ex_int(cpu);

  int last = size ? code[size - 1] : 0, extended = size == 2 && code[0] == 0xED;
  if ((last == 0x37 || last == 0x3F) && size < 4 && !extended && code[0] != 0xCB) unknown = XY;
  if (extended && (last & 0xF4) == 0xB0 && time == 21) unknown = last & 2 ? XY | H_PV : XY;
  int halted = z80ex_doing_halt(cpu);
  z80ex_set_reg(cpu, regAF, get(regAF) & ~unknown);
  z80ex_set_reg(cpu, regPC, get(regPC) + halted);
  for (int i = 0; i < 12; i++) line += sprintf(line, "%04X ", get(words[i]));
  line += sprintf(line, "I=%02X R=%02X IM=%d IFF=%d%d halted=%d time=%d ports=%07X", get(regI),
                  get(regR) & 127 | get(regR7) & 128, get(regIM), get(regIFF1), get(regIFF2), halted, time, traffic);
  aside((unsigned char[]){0xCB, 0x46, 0}); /* BIT 0,(HL) shows two bits of MEMPTR */
  int in_bc = extended && (last == 0x40 || last == 0x48);
  sprintf(line, " memptr=%02X\n", unknown & H_PV || in_bc ? 0 : get(regAF) & XY);
}

static void record(const unsigned char *code, int size, const char *only) {
  char name[9] = "INT", line[160];
  for (int i = 0; i < size; i++) sprintf(name + 2 * i, "%02X", code[i]);
  if (only && strcmp(only, name)) return;
  memcpy(memory, noise, sizeof memory);
  seed = crc32(0, (unsigned char *)name, strlen(name));
  unsigned long sum = 0;
  for (int i = 0; i < TRIALS; i++) {
    trial(code, size, line);
    sum = crc32(sum, (unsigned char *)line, strlen(line));
    if (only) fputs(line, stdout);
  }
  printf("%s %08lX\n", name, crc32(sum, memory, sizeof memory));
}

int main(int argc, char **argv) {
  const char *only = argv[1];
  cpu = z80ex_create(mread, 0, mwrite, 0, in, 0, out, 0, bus, 0);
  seed = 1;
  for (int i = 0; i < 65536; i++) noise[i] = any_byte();
  record(NULL, 0, only);
  for (int op = 0; op < 256; op++) {
    int prefix = op == 0xCB || op == 0xDD || op == 0xED || op == 0xFD;
    if (!prefix) record((unsigned char[]){op}, 1, only);
    record((unsigned char[]){0xCB, op}, 2, only);
    record((unsigned char[]){0xED, op}, 2, only);
    for (int index = 0xDD; index <= 0xFD; index += 0x20) {
      if (!prefix) record((unsigned char[]){index, op}, 2, only);
      record((unsigned char[]){index, 0xCB, 0, op}, 4, only);
    }
  }
}
