# How the backend did on fixed inputs. `difftest gate --file FILE` checks it, and --update records it.
format: 2
backend: jax on cpu
baseline: baseline.yaml
targets:
  abs bfloat16 jit: {inputs: isisopiy, cases: 44, ulps: [0, 0]}
  abs complex128 jit: {inputs: cexqtbuc, cases: 44, machine: mawc, ulps: [1.5, 2], wrong NaN: [medium/specials 16]}
  abs complex64 jit: {inputs: lmidfzeb, cases: 45, machine: mawc, ulps: [1.5, 52], wrong NaN: [medium/specials 11, small/specials 1]}
  abs float16 jit: {inputs: igtrdcbu, cases: 44, ulps: [0, 0]}
  abs float32 const: {inputs: mstimzxz, cases: 45, ulps: [0, 0]}
  abs float32 donate: {inputs: mejjzrlx, cases: 45, ulps: [0, 0]}
  abs float32 eager: {inputs: aekicrbx, cases: 45, ulps: [0, 0]}
  abs float32 grad: {inputs: bmazpfdv, cases: 45, ulps: [0, 0]}
  abs float32 grad+vmap: {inputs: hyazmnvg, cases: 45, ulps: [0, 0]}
  abs float32 hessian: {inputs: jfjocsid, cases: 45, elements: 19696, ulps: [0, 0]}
  abs float32 jit: {inputs: rkoqlpdo, cases: 45, ulps: [0, 0]}
  abs float32 layout: {inputs: qudzpaev, cases: 44, ulps: [0, 0]}
  abs float32 sharded: {inputs: mvkccjop, cases: 45, ulps: [0, 0]}
  abs float32 vmap: {inputs: citqeypl, cases: 45, ulps: [0, 0]}
  abs float64 jit: {inputs: jmturgzt, cases: 44, ulps: [0, 0]}
  abs float8_e4m3fn jit: {inputs: svpmfspm, cases: 44, ulps: [0, 0]}
  abs float8_e5m2 jit: {inputs: jyiqulhv, cases: 44, ulps: [0, 0]}
  abs int16 jit: {inputs: mruhmqwq, cases: 33}
  abs int32 jit: {inputs: rpjjuwcn, cases: 33}
  abs int64 jit: {inputs: usjjsljh, cases: 33}
  abs int8 jit: {inputs: atrknhji, cases: 33}
  abs uint16 jit: {inputs: zcnylrfg, cases: 33}
  abs uint32 jit: {inputs: lpuigeqp, cases: 33}
  abs uint64 jit: {inputs: hisglkpp, cases: 33}
  abs uint8 jit: {inputs: qtahocmi, cases: 33}
  acos bfloat16 jit: {inputs: isfbueae, cases: 44, ulps: [0, 1.1]}
  acos complex128 jit: {inputs: gyifqkpn, cases: 44, elements: 228378, machine: mawc, ulps: [0.96, 2.7], inaccurate: [medium/landmarks 1 9.4e13, medium/specials 6 9.4e13], excused: [edge/small_integers 6, long/one_sign 2, medium/breakpoints 31, medium/log_uniform 8, medium/one_special 9, medium/random_bits 5, small/ordinary 1]}
  acos complex64 jit: {inputs: bhobdnpf, cases: 44, elements: 219698, machine: mawc, ulps: [1, 3], inaccurate: [medium/specials 12 1.7e5], excused: [medium/breakpoints 39, medium/landmarks 8, medium/log_uniform 2, medium/moderate_magnitudes 10, medium/ordinary 1, medium/random_bits 1, small/log_uniform 58, small/specials 91]}
  acos float16 jit: {inputs: newllcsh, cases: 44, ulps: [0, 1.1]}
  acos float32 const: {inputs: djszdflh, cases: 45, ulps: [0.69, 1.7]}
  acos float32 donate: {inputs: lfennceq, cases: 45, ulps: [0.63, 1.8]}
  acos float32 eager: {inputs: zmpsbumw, cases: 45, ulps: [0.63, 1.6]}
  acos float32 grad: {inputs: ndmenlbi, cases: 45, ulps: [0.62, 2.4]}
  acos float32 grad+vmap: {inputs: cuciongu, cases: 45, ulps: [0.96, 2.8]}
  acos float32 jit: {inputs: auznofes, cases: 45, ulps: [0.63, 1.8]}
  acos float32 layout: {inputs: oijogrup, cases: 44, ulps: [0.64, 1.8]}
  acos float32 sharded: {inputs: cjdilliq, cases: 45, ulps: [0.64, 1.7]}
  acos float32 vmap: {inputs: tpwengfw, cases: 45, ulps: [0.82, 1.9]}
  acos float64 jit: {inputs: szptymur, cases: 44, ulps: [0.51, 1.4]}
  acosh bfloat16 jit: {inputs: mgzkhzce, cases: 44, ulps: [0.82, 1.6]}
  acosh complex128 jit: {inputs: nxxqvhhu, cases: 44, machine: mawc, ulps: [0.98, 2.6], inaccurate: [long/ordinary 109 9.4e13, medium/specials 26 9.4e13, medium/whole_domain 18 9.4e13]}
  acosh complex64 jit: {inputs: ctlvxlmo, cases: 44, machine: mawc, ulps: [1, 2.6], inaccurate: [medium/specials 166 1.7e5, small/specials 6 1.7e5]}
  acosh float16 jit: {inputs: jegquxdk, cases: 44, ulps: [0.87, 1.8]}
  acosh float32 const: {inputs: oeafvnkl, cases: 45, ulps: [0.86, 2.8]}
  acosh float32 donate: {inputs: brgrjrqn, cases: 45, ulps: [0.81, 3.3]}
  acosh float32 eager: {inputs: thvxeuxw, cases: 45, ulps: [1, 3.8]}
  acosh float32 grad: {inputs: iohgksqv, cases: 45, machine: mawc, ulps: [1.1, 2], inaccurate: [medium/landmarks 83 3e4, medium/log_uniform 185 3e4, medium/random_bits 194 3e4, small/log_uniform 7 2.2e4]}
  acosh float32 grad+vmap: {inputs: hkabeyex, cases: 46, machine: mawc, witnesses: [nokdc], ulps: [1.2, 750], inaccurate: [medium/landmarks 136 3e4, medium/log_uniform 338 3e4, medium/random_bits 354 3e4, small/log_uniform 3 2.4e4, witness-nokdc 1 3e4]}
  acosh float32 jit: {inputs: okojkmfk, cases: 45, ulps: [1, 3.8]}
  acosh float32 layout: {inputs: hhgbaqgg, cases: 44, ulps: [0.91, 3.5]}
  acosh float32 sharded: {inputs: zpadovgs, cases: 45, ulps: [0.81, 3.3]}
  acosh float32 vmap: {inputs: hzsoqgdm, cases: 45, ulps: [0.9, 3]}
  acosh float64 jit: {inputs: hjwzctbg, cases: 44, ulps: [0.81, 2.9]}
  adagrad float32 const: {inputs: hsmilxkm, cases: 45, ulps: [1.6, 3000]}
  adagrad float32 donate: {inputs: gzmupzlg, cases: 45, ulps: [2.4, 2400]}
  adagrad float32 eager: {inputs: chwliyeu, cases: 45, ulps: [4.7, 2.1e4]}
  adagrad float32 grad: {inputs: ztovzakk, cases: 45, ulps: [2.6, 7.9]}
  adagrad float32 grad+vmap: {inputs: ngbencey, cases: 45, ulps: [0, 5700]}
  adagrad float32 jit: {inputs: dcbsszod, cases: 45, ulps: [4.6, 1.9e4]}
  adagrad float32 layout: {inputs: gxsqpkar, cases: 44, ulps: [4, 8400]}
  adagrad float32 sharded: {inputs: aovqljnd, cases: 45, ulps: [6.5, 1.4e4]}
  adagrad float32 vmap: {inputs: beysvecl, cases: 45, ulps: [4, 8400]}
  adagrad float64 jit: {inputs: mjlhmscw, cases: 44, ulps: [3.7, 1.6e6]}
  add bfloat16 jit: {inputs: koeezwfe, cases: 44, ulps: [0, 0]}
  add complex128 jit: {inputs: rwrefphm, cases: 44, ulps: [0, 0]}
  add complex64 jit: {inputs: ybpqszrg, cases: 44, ulps: [0, 0]}
  add float16 jit: {inputs: kempheaf, cases: 44, ulps: [0, 0]}
  add float32 const: {inputs: levuojzi, cases: 45, ulps: [0, 0]}
  add float32 donate: {inputs: ajfranuy, cases: 45, ulps: [0, 0], skipped: [example1]}
  add float32 eager: {inputs: cedyjtdf, cases: 45, ulps: [0, 0]}
  add float32 grad: {inputs: jkhsagux, cases: 45, ulps: [0, 0]}
  add float32 grad+vmap: {inputs: bgffhfny, cases: 45, ulps: [0, 0.12]}
  add float32 jit: {inputs: spunvytu, cases: 45, ulps: [0, 0]}
  add float32 layout: {inputs: beaneuxo, cases: 44, ulps: [0, 0]}
  add float32 sharded: {inputs: qhlkmqmh, cases: 45, ulps: [0, 0]}
  add float32 vmap: {inputs: fsupgnbe, cases: 45, ulps: [0, 0]}
  add float64 jit: {inputs: cqcydray, cases: 44, ulps: [0, 0]}
  add float8_e4m3fn jit: {inputs: bnjhifkt, cases: 44, ulps: [0, 0]}
  add float8_e5m2 jit: {inputs: yquswzhh, cases: 44, ulps: [0, 0]}
  add int16 jit: {inputs: oztpjhna, cases: 33}
  add int32 jit: {inputs: iuqdhanr, cases: 33}
  add int64 jit: {inputs: svpmemxc, cases: 33}
  add int8 jit: {inputs: kzlfuncn, cases: 33}
  add uint16 jit: {inputs: ssmsneme, cases: 33}
  add uint32 jit: {inputs: koxzlqme, cases: 33}
  add uint64 jit: {inputs: tysupmrr, cases: 33}
  add uint8 jit: {inputs: sxacugtr, cases: 33}
  add_4_bits float4_e2m1fn jit: {inputs: xvcbvtje, cases: 44, ulps: [0, 0]}
  add_4_bits int4 jit: {inputs: ihfjnumm, cases: 33}
  add_4_bits uint4 jit: {inputs: rtndyphq, cases: 33}
  add_a_number float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  add_a_number float32 jit: {inputs: prmkyiel, cases: 44, ulps: [0, 0]}
  add_an_imaginary_number float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  add_an_imaginary_number float32 jit: {inputs: qtkvxufj, cases: 40, ulps: [0, 0]}
  add_mixed float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  add_mixed float32 jit: {inputs: tcjwewfh, cases: 76, ulps: [0, 0]}
  advanced_indexing bfloat16 jit: {inputs: mqtypiin, cases: 44, ulps: [0, 0]}
  advanced_indexing bool jit: {inputs: vndvdyof, cases: 33}
  advanced_indexing complex128 jit: {inputs: ckgjalpu, cases: 44, ulps: [0, 0]}
  advanced_indexing complex64 jit: {inputs: bmxfvlgg, cases: 44, ulps: [0, 0]}
  advanced_indexing float16 jit: {inputs: kasfdiph, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 const: {inputs: qwxwpmjf, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 donate: {inputs: chojotup, cases: 44, skipped: [all]}
  advanced_indexing float32 eager: {inputs: micfhmuv, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  advanced_indexing float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  advanced_indexing float32 jit: {inputs: qbbgckel, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 layout: {inputs: ohvbalim, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 sharded: {inputs: lbgfpssr, cases: 44, ulps: [0, 0]}
  advanced_indexing float32 vmap: {inputs: awrnwlqs, cases: 44, ulps: [0, 0]}
  advanced_indexing float64 jit: {inputs: rdlfvzbr, cases: 44, ulps: [0, 0]}
  advanced_indexing float8_e4m3fn jit: {inputs: obeihcsf, cases: 44, ulps: [0, 0]}
  advanced_indexing float8_e5m2 jit: {inputs: bwhxrohz, cases: 44, ulps: [0, 0]}
  advanced_indexing int16 jit: {inputs: praxuvhb, cases: 33}
  advanced_indexing int32 jit: {inputs: fpwnzghh, cases: 33}
  advanced_indexing int64 jit: {inputs: iwevczhz, cases: 33}
  advanced_indexing int8 jit: {inputs: tglhphzo, cases: 33}
  advanced_indexing uint16 jit: {inputs: cfbzdtin, cases: 33}
  advanced_indexing uint32 jit: {inputs: mwofttht, cases: 33}
  advanced_indexing uint64 jit: {inputs: yuktvhrs, cases: 33}
  advanced_indexing uint8 jit: {inputs: vvaavdor, cases: 33}
  all_gather bfloat16 jit: {inputs: zjrppkfa, cases: 39, ulps: [0, 0]}
  all_gather bool jit: {inputs: rlrzyqok, cases: 26}
  all_gather complex128 jit: {inputs: izgzdtkx, cases: 44, ulps: [0, 0]}
  all_gather complex64 jit: {inputs: opvmmfxy, cases: 41, ulps: [0, 0]}
  all_gather float16 jit: {inputs: mvubzvxi, cases: 38, ulps: [0, 0]}
  all_gather float32 const: {inputs: tpyevhcj, cases: 35, ulps: [0, 0]}
  all_gather float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_gather float32 eager: {inputs: ljnojijq, cases: 38, ulps: [0, 0], error: [empty]}
  all_gather float32 grad: {inputs: xgnptqog, cases: 40, ulps: [0, 0], error: [empty]}
  all_gather float32 grad+vmap: {inputs: gyqroxre, cases: 40, ulps: [0, 0]}
  all_gather float32 jit: {inputs: vtodeidn, cases: 42, ulps: [0, 0]}
  all_gather float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_gather float32 sharded: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_gather float32 vmap: {inputs: lgzdraym, cases: 44, ulps: [0, 0], error: [empty]}
  all_gather float64 jit: {inputs: uuxprnad, cases: 33, ulps: [0, 0]}
  all_gather float8_e4m3fn jit: {inputs: qkikajkm, cases: 44, ulps: [0, 0]}
  all_gather float8_e5m2 jit: {inputs: zltfsdlb, cases: 42, ulps: [0, 0]}
  all_gather int16 jit: {inputs: xinpjdyz, cases: 26}
  all_gather int32 jit: {inputs: lazajtqq, cases: 33}
  all_gather int64 jit: {inputs: dnzqbemj, cases: 29}
  all_gather int8 jit: {inputs: ugzeesxn, cases: 31}
  all_gather uint16 jit: {inputs: wigdridt, cases: 27}
  all_gather uint32 jit: {inputs: tsjzosim, cases: 24, error: [empty]}
  all_gather uint64 jit: {inputs: rmuojtsg, cases: 29}
  all_gather uint8 jit: {inputs: dxcjrbmj, cases: 31}
  all_to_all bfloat16 jit: {inputs: wobtqrch, cases: 44, ulps: [0, 0]}
  all_to_all bool jit: {inputs: yzwkszlz, cases: 33}
  all_to_all complex128 jit: {inputs: wixjwynh, cases: 44, ulps: [0, 0]}
  all_to_all complex64 jit: {inputs: tnnaysnn, cases: 44, ulps: [0, 0]}
  all_to_all float16 jit: {inputs: abvgcfil, cases: 44, ulps: [0, 0]}
  all_to_all float32 const: {inputs: klhecfza, cases: 42, ulps: [0, 0]}
  all_to_all float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_to_all float32 eager: {inputs: feyustnm, cases: 44, ulps: [0, 0], error: [empty]}
  all_to_all float32 grad: {inputs: cmgxgeqa, cases: 44, ulps: [0, 0]}
  all_to_all float32 grad+vmap: {inputs: wrqmrdks, cases: 44, ulps: [0, 0]}
  all_to_all float32 jit: {inputs: rallntgb, cases: 44, ulps: [0, 0]}
  all_to_all float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_to_all float32 sharded: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  all_to_all float32 vmap: {inputs: pqlnkmjv, cases: 44, ulps: [0, 0]}
  all_to_all float64 jit: {inputs: hgqrqwzs, cases: 44, ulps: [0, 0]}
  all_to_all float8_e4m3fn jit: {inputs: mxndgutz, cases: 44, ulps: [0, 0]}
  all_to_all float8_e5m2 jit: {inputs: hevgqqyk, cases: 44, ulps: [0, 0]}
  all_to_all int16 jit: {inputs: wogpbpur, cases: 33}
  all_to_all int32 jit: {inputs: vhbjukyd, cases: 33}
  all_to_all int64 jit: {inputs: gxtmrkyc, cases: 33}
  all_to_all int8 jit: {inputs: dnslgynz, cases: 33}
  all_to_all uint16 jit: {inputs: lppihehe, cases: 33}
  all_to_all uint32 jit: {inputs: zxtdifmv, cases: 33}
  all_to_all uint64 jit: {inputs: szmxotbw, cases: 33}
  all_to_all uint8 jit: {inputs: seemtnbu, cases: 33}
  allclose float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  allclose float32 jit: {inputs: kwojdfpv, cases: 41}
  angle bfloat16 jit: {inputs: vqstqjps, cases: 44, ulps: [0, 0], wrong dtype: [scalar]}
  angle complex128 jit: {inputs: hypuetcf, cases: 44, machine: mawc, ulps: [0, 0.52], inaccurate: [medium/breakpoints 7 9.4e13, medium/landmarks 2 9.4e13, medium/log_uniform 7 9.4e13, medium/specials 10 9.4e13]}
  angle complex64 jit: {inputs: nbyskzap, cases: 45, machine: mawc, ulps: [0.9, 2], wrong NaN: [medium/specials 21]}
  angle float16 jit: {inputs: gsypkijv, cases: 44, ulps: [0, 0], wrong dtype: [scalar]}
  angle float32 const: {inputs: thuvgehe, cases: 45, ulps: [0, 0]}
  angle float32 donate: {inputs: lnyemncm, cases: 45, ulps: [0, 0]}
  angle float32 eager: {inputs: xznnkzcz, cases: 45, ulps: [0, 0]}
  angle float32 grad: {inputs: eevexwcz, cases: 45, ulps: [0, 0]}
  angle float32 grad+vmap: {inputs: yoighjlt, cases: 45, ulps: [0, 0]}
  angle float32 jit: {inputs: gzfdzjwr, cases: 45, ulps: [0, 0]}
  angle float32 layout: {inputs: cayctuwm, cases: 44, ulps: [0, 0]}
  angle float32 sharded: {inputs: ukaolmxt, cases: 45, ulps: [0, 0]}
  angle float32 vmap: {inputs: ngattobr, cases: 45, ulps: [0, 0]}
  angle float64 jit: {inputs: mexamoyj, cases: 44, ulps: [0, 0]}
  append float32 grad: {inputs: lesfybuy, cases: 44, ulps: [0, 0]}
  append float32 jit: {inputs: tcaddany, cases: 44, ulps: [0, 0]}
  apply_along_axis float32 grad: {inputs: fwtzcovy, cases: 44, ulps: [0, 0]}
  apply_along_axis float32 jit: {inputs: fjzdvkgf, cases: 44, ulps: [0, 0]}
  apply_over_axes float32 grad: {inputs: lzowrzdr, cases: 43, ulps: [0, 0]}
  apply_over_axes float32 jit: {inputs: ldmcshby, cases: 43, ulps: [0, 0]}
  approx_max_k bfloat16 jit: {inputs: tivfpjxx, cases: 44, ulps: [0, 0]}
  approx_max_k float16 jit: {inputs: bwbombbp, cases: 44, ulps: [0, 0]}
  approx_max_k float32 const: {inputs: plbgmguv, cases: 44, ulps: [0, 0]}
  approx_max_k float32 donate: {inputs: gfqgwxqg, cases: 44, ulps: [0, 0], skipped: [large, long, medium, small, tile]}
  approx_max_k float32 eager: {inputs: xhhrpkrx, cases: 43, ulps: [0, 0]}
  approx_max_k float32 grad: {inputs: qfrrpmmr, cases: 44, skipped: [all]}
  approx_max_k float32 grad+vmap: {inputs: tdflvyuq, cases: 44, skipped: [all]}
  approx_max_k float32 jit: {inputs: pkyquosi, cases: 44, ulps: [0, 0]}
  approx_max_k float32 layout: {inputs: nilqdcag, cases: 44, ulps: [0, 0]}
  approx_max_k float32 sharded: {inputs: ozulfzgk, cases: 44, ulps: [0, 0]}
  approx_max_k float32 vmap: {inputs: egjxovkn, cases: 44, ulps: [0, 0]}
  approx_max_k float64 jit: {inputs: ergyghcm, cases: 44, ulps: [0, 0]}
  approximate_equal bfloat16 jit: {inputs: ketkswvj, cases: 44}
  approximate_equal complex128 jit: {inputs: zoubgiiq, cases: 44}
  approximate_equal complex64 jit: {inputs: mnpckhjl, cases: 44}
  approximate_equal float16 jit: {inputs: yphunoht, cases: 44}
  approximate_equal float32 const: {inputs: ocdajpxw, cases: 45}
  approximate_equal float32 donate: {inputs: mupsasft, cases: 45, skipped: [all]}
  approximate_equal float32 eager: {inputs: caxshfjt, cases: 45}
  approximate_equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  approximate_equal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  approximate_equal float32 jit: {inputs: qpllyqyo, cases: 45}
  approximate_equal float32 layout: {inputs: ivcyqcgm, cases: 44}
  approximate_equal float32 sharded: {inputs: xtytzkcg, cases: 45}
  approximate_equal float32 vmap: {inputs: icxwtmee, cases: 45}
  approximate_equal float64 jit: {inputs: bvkuufnf, cases: 44}
  arange float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  arange float32 jit: {inputs: kjcvxnnx, cases: 44, ulps: [0, 0]}
  argmax bfloat16 jit: {inputs: bwzgsjca, cases: 44}
  argmax bool jit: {inputs: kdgopngf, cases: 33}
  argmax float16 jit: {inputs: qxhhwpms, cases: 44}
  argmax float32 const: {inputs: lscbybus, cases: 45}
  argmax float32 donate: {inputs: mcuadqco, cases: 45, skipped: [all]}
  argmax float32 eager: {inputs: tctovzms, cases: 45}
  argmax float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  argmax float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  argmax float32 jit: {inputs: ufbqprwr, cases: 45}
  argmax float32 layout: {inputs: iiddojiq, cases: 45}
  argmax float32 sharded: {inputs: mxdzsjek, cases: 45}
  argmax float32 vmap: {inputs: rtfqvrol, cases: 45}
  argmax float64 jit: {inputs: pqbuvqzc, cases: 44}
  argmax float8_e4m3fn jit: {inputs: imgyytcc, cases: 44}
  argmax float8_e5m2 jit: {inputs: xxhzrxvp, cases: 44}
  argmax int16 jit: {inputs: vwxhjjrb, cases: 33}
  argmax int32 jit: {inputs: xashycss, cases: 33}
  argmax int64 jit: {inputs: hueriuje, cases: 33}
  argmax int8 jit: {inputs: tdpgdwee, cases: 33}
  argmax uint16 jit: {inputs: cglafhfx, cases: 33}
  argmax uint32 jit: {inputs: hrxburem, cases: 33}
  argmax uint64 jit: {inputs: uqqwztyq, cases: 33}
  argmax uint8 jit: {inputs: wylccumw, cases: 33}
  argmax_flat float32 grad: {inputs: kvogeokk, cases: 44, skipped: [all]}
  argmax_flat float32 jit: {inputs: mtxmnbmu, cases: 44}
  argmin bfloat16 jit: {inputs: trvamknf, cases: 44}
  argmin bool jit: {inputs: zbwulgvo, cases: 33}
  argmin float16 jit: {inputs: lkqfhfdt, cases: 44}
  argmin float32 const: {inputs: gpeyxgxt, cases: 44}
  argmin float32 donate: {inputs: ogxhgtyt, cases: 44, skipped: [all]}
  argmin float32 eager: {inputs: rvydhxel, cases: 44}
  argmin float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  argmin float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  argmin float32 jit: {inputs: uppmxlhi, cases: 44}
  argmin float32 layout: {inputs: ilucjzib, cases: 44}
  argmin float32 sharded: {inputs: ibngrwnu, cases: 44}
  argmin float32 vmap: {inputs: bmpjzeji, cases: 44}
  argmin float64 jit: {inputs: ejjrxafr, cases: 44}
  argmin float8_e4m3fn jit: {inputs: vddcuelo, cases: 44}
  argmin float8_e5m2 jit: {inputs: odsjpzxv, cases: 44}
  argmin int16 jit: {inputs: xujkonvg, cases: 33}
  argmin int32 jit: {inputs: nashhydr, cases: 33}
  argmin int64 jit: {inputs: cbzhlpby, cases: 33}
  argmin int8 jit: {inputs: mpdqaeap, cases: 33}
  argmin uint16 jit: {inputs: qddfpjmg, cases: 33}
  argmin uint32 jit: {inputs: frmtmpev, cases: 33}
  argmin uint64 jit: {inputs: zumojrcr, cases: 32}
  argmin uint8 jit: {inputs: fkgvazeg, cases: 33}
  argmin_flat float32 grad: {inputs: tjfutrgl, cases: 44, skipped: [all]}
  argmin_flat float32 jit: {inputs: alyspkhf, cases: 44}
  argpartition float32 grad: {inputs: qgfirvxz, cases: 44, skipped: [all]}
  argpartition float32 jit: {inputs: tucycidn, cases: 44, ulps: [0, 0]}
  argsort bfloat16 jit: {inputs: krmcxqiv, cases: 44}
  argsort bool jit: {inputs: azlevlap, cases: 33}
  argsort complex128 jit: {inputs: dwmxfxyl, cases: 44}
  argsort complex64 jit: {inputs: vhkjlrmo, cases: 44}
  argsort float16 jit: {inputs: lnqzqeah, cases: 44}
  argsort float32 const: {inputs: zmvqraby, cases: 45}
  argsort float32 donate: {inputs: ohmatvuv, cases: 45, skipped: [all]}
  argsort float32 eager: {inputs: xvbhdftq, cases: 45}
  argsort float32 grad: {inputs: mrizqslg, cases: 45, skipped: [all]}
  argsort float32 grad+vmap: {inputs: mzfdrtpf, cases: 45, skipped: [all]}
  argsort float32 jit: {inputs: vzcootyt, cases: 45}
  argsort float32 layout: {inputs: mzykesrb, cases: 44}
  argsort float32 sharded: {inputs: jlkoxnci, cases: 45}
  argsort float32 vmap: {inputs: rxxwuric, cases: 45}
  argsort float64 jit: {inputs: vlbrmpjl, cases: 44}
  argsort float8_e4m3fn jit: {inputs: bnyqnbgx, cases: 44}
  argsort float8_e5m2 jit: {inputs: zzionkvz, cases: 44}
  argsort int16 jit: {inputs: cykghqse, cases: 33}
  argsort int32 jit: {inputs: vfvxbiyi, cases: 33}
  argsort int64 jit: {inputs: hshsavgd, cases: 33}
  argsort int8 jit: {inputs: ggrrijwj, cases: 33}
  argsort uint16 jit: {inputs: syeqgssg, cases: 33}
  argsort uint32 jit: {inputs: zmqavjio, cases: 33}
  argsort uint64 jit: {inputs: uobrwkag, cases: 33}
  argsort uint8 jit: {inputs: wrkcipvs, cases: 33}
  argwhere float32 grad: {inputs: jjenqrol, cases: 44, skipped: [all]}
  argwhere float32 jit: {inputs: zppeaznp, cases: 44}
  array float32 grad: {inputs: vfomxnoq, cases: 44, ulps: [0, 0]}
  array float32 jit: {inputs: tdngqjre, cases: 44, ulps: [0, 0]}
  array_equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  array_equal float32 jit: {inputs: aplqecva, cases: 39}
  array_equiv float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  array_equiv float32 jit: {inputs: etnnzolw, cases: 40}
  array_split float32 grad: {inputs: rocwvebz, cases: 44, ulps: [0, 0]}
  array_split float32 jit: {inputs: esejmqae, cases: 44, ulps: [0, 0]}
  asarray float32 grad: {inputs: byuwiufr, cases: 44, ulps: [0, 0]}
  asarray float32 jit: {inputs: yoezimfl, cases: 44, ulps: [0, 0]}
  asin bfloat16 jit: {inputs: tdmtftww, cases: 44, ulps: [0.9, 3]}
  asin complex128 jit: {inputs: wcdnbkdc, cases: 44, elements: 293782, machine: mawc, ulps: [1, 3], inaccurate: [large/one_special 1 6.9e13, medium/specials 48 9.4e13, small/specials 5 9.4e13], excused: [long/small_integers 108, many_axes/ordinary 532, medium/log_uniform 78, medium/random_bits 26, medium/small_integers 111, small/log_uniform 3]}
  asin complex64 jit: {inputs: zrkokcgy, cases: 44, elements: 216184, machine: mawc, ulps: [1.1, 3], inaccurate: [medium/specials 9 1.7e5, small/specials 1 5.2], excused: [long/one_special 1, medium/breakpoints 56, medium/landmarks 21, medium/log_uniform 61, medium/one_magnitude 6, medium/random_bits 7, medium/sparse 40, medium/ties 100, medium/whole_domain 39, small/log_uniform 5, small/ties 5]}
  asin float16 jit: {inputs: dtizzuch, cases: 44, ulps: [1, 1.3]}
  asin float32 const: {inputs: gruyqugv, cases: 45, ulps: [0.98, 15]}
  asin float32 donate: {inputs: zwoishzt, cases: 45, ulps: [0.94, 13]}
  asin float32 eager: {inputs: urhgjkse, cases: 45, ulps: [0.91, 13]}
  asin float32 grad: {inputs: cqojvysk, cases: 45, ulps: [0.57, 71]}
  asin float32 grad+vmap: {inputs: ohjxzsjd, cases: 45, ulps: [0.66, 2.5]}
  asin float32 jit: {inputs: szgzkzpd, cases: 45, ulps: [1.1, 16]}
  asin float32 layout: {inputs: hvoqvdon, cases: 44, ulps: [1.2, 15]}
  asin float32 sharded: {inputs: kqnoykyo, cases: 45, ulps: [1, 15]}
  asin float32 vmap: {inputs: vcwhfpnk, cases: 45, ulps: [1.1, 15]}
  asin float64 jit: {inputs: goofpqsq, cases: 44, ulps: [0.96, 3]}
  asinh bfloat16 jit: {inputs: wsbujcou, cases: 44, ulps: [0.71, 3]}
  asinh complex128 jit: {inputs: lezfbbvr, cases: 44, machine: mawc, ulps: [0.97, 3.4], inaccurate: [medium/specials 16 9.4e13]}
  asinh complex64 jit: {inputs: pthujhmd, cases: 44, machine: mawc, ulps: [0.95, 3], inaccurate: [medium/specials 16 1.7e5]}
  asinh float16 jit: {inputs: qsqrdolm, cases: 44, ulps: [1, 1.3]}
  asinh float32 const: {inputs: axpupewa, cases: 45, machine: mawc, ulps: [0.74, 16], sign of zero: [long/one_special 1]}
  asinh float32 donate: {inputs: difsqcyg, cases: 45, ulps: [0.97, 14]}
  asinh float32 eager: {inputs: qupslyqg, cases: 45, ulps: [0.95, 15]}
  asinh float32 grad: {inputs: irhyshfb, cases: 46, machine: mawc, witnesses: [mahyo], ulps: [1.3, 2.3], inaccurate: [medium/breakpoints 55 3e4, medium/landmarks 48 3e4, medium/log_uniform 189 3e4, medium/random_bits 192 3e4, small/log_uniform 18 3e4, witness-mahyo 1 3e4]}
  asinh float32 grad+vmap: {inputs: ftqzudty, cases: 45, machine: mawc, ulps: [1.3, 2.5], inaccurate: [medium/breakpoints 161 3e4, medium/landmarks 192 3e4, medium/log_uniform 554 3e4, medium/random_bits 599 3e4, small/log_uniform 95 4.1e4]}
  asinh float32 jit: {inputs: gciaujch, cases: 45, ulps: [0.95, 14]}
  asinh float32 layout: {inputs: joylzpan, cases: 44, ulps: [1, 14]}
  asinh float32 sharded: {inputs: ejsjbfjy, cases: 45, ulps: [0.95, 14]}
  asinh float32 vmap: {inputs: yfbosior, cases: 45, ulps: [1, 16]}
  asinh float64 jit: {inputs: tebjfcms, cases: 44, ulps: [0.99, 12]}
  associative_scan bfloat16 jit: {inputs: vfyzqohu, cases: 44, ulps: [0.64, 1.7]}
  associative_scan complex128 jit: {inputs: swsukpkz, cases: 44, ulps: [0.98, 3.8]}
  associative_scan complex64 jit: {inputs: ieivsesg, cases: 44, ulps: [0.78, 3.4]}
  associative_scan float16 jit: {inputs: kyskuvyw, cases: 44, ulps: [0.76, 1.8]}
  associative_scan float32 const: {inputs: uocijlkh, cases: 45, ulps: [0.77, 1.4]}
  associative_scan float32 donate: {inputs: bmbagccm, cases: 45, ulps: [0.51, 1]}
  associative_scan float32 eager: {inputs: keapjvcr, cases: 45, ulps: [0.64, 1.9]}
  associative_scan float32 grad: {inputs: pqjezypm, cases: 45, ulps: [0.84, 1.9]}
  associative_scan float32 grad+vmap: {inputs: cgeidnsz, cases: 45, ulps: [0.84, 2.1]}
  associative_scan float32 jit: {inputs: jfboncrq, cases: 45, ulps: [0.6, 1.5]}
  associative_scan float32 layout: {inputs: hxzxgqgw, cases: 44, ulps: [0.65, 1.5]}
  associative_scan float32 sharded: {inputs: lhrrboqt, cases: 45, ulps: [0.68, 1.4]}
  associative_scan float32 vmap: {inputs: wrammobs, cases: 45, ulps: [0.79, 1.9]}
  associative_scan float64 jit: {inputs: laajmkqj, cases: 44, ulps: [0.69, 1.7]}
  associative_scan int16 jit: {inputs: netevqkx, cases: 33}
  associative_scan int32 jit: {inputs: ngdrmzbh, cases: 33}
  associative_scan int64 jit: {inputs: iglktaqx, cases: 31}
  associative_scan int8 jit: {inputs: twcjerph, cases: 33}
  associative_scan uint16 jit: {inputs: rribikfq, cases: 33}
  associative_scan uint32 jit: {inputs: itemjopj, cases: 33}
  associative_scan uint64 jit: {inputs: huhuhxsr, cases: 33}
  associative_scan uint8 jit: {inputs: hpacoiue, cases: 33}
  astype float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  astype float32 jit: {inputs: lczqztit, cases: 44, ulps: [0, 0]}
  atan bfloat16 jit: {inputs: fvculoys, cases: 44, ulps: [0, 0]}
  atan complex128 jit: {inputs: dynwltpl, cases: 44, machine: mawc, ulps: [0.5, 3.1], wrong infinity: [medium/specials 6], inaccurate: [medium/specials 27 9.4e13]}
  atan complex64 jit: {inputs: gktxdcij, cases: 44, machine: mawc, ulps: [0.6, 2.9], wrong infinity: [medium/specials 3], inaccurate: [medium/specials 12 1.7e5]}
  atan float16 jit: {inputs: qkuxzgze, cases: 44, ulps: [0, 0.5]}
  atan float32 const: {inputs: uacfeelt, cases: 45, ulps: [0.5, 0.81]}
  atan float32 donate: {inputs: hvbgvmql, cases: 45, ulps: [0.68, 5.2]}
  atan float32 eager: {inputs: wnfjtqfq, cases: 45, ulps: [0.61, 2.2]}
  atan float32 grad: {inputs: gspxwqdm, cases: 45, ulps: [1, 1.5]}
  atan float32 grad+vmap: {inputs: jmtfmsgz, cases: 45, ulps: [1, 1.7]}
  atan float32 jit: {inputs: exiilmkg, cases: 45, ulps: [0.99, 5.2]}
  atan float32 layout: {inputs: zrsxnigj, cases: 44, ulps: [1.4, 5.3]}
  atan float32 sharded: {inputs: xafuqflz, cases: 45, ulps: [1.4, 4.9]}
  atan float32 vmap: {inputs: bjojmcmh, cases: 45, ulps: [1.1, 5.3]}
  atan float64 jit: {inputs: iqivgjcf, cases: 44, ulps: [0, 2.8]}
  atan2 bfloat16 jit: {inputs: iieaemxp, cases: 44, ulps: [0, 1.3]}
  atan2 float16 jit: {inputs: krnjjjrl, cases: 44, ulps: [0, 0.5]}
  atan2 float32 const: {inputs: redesihl, cases: 44, machine: mawc, ulps: [0.74, 1.2], wrong NaN: [medium/log_uniform 2, medium/specials 43]}
  atan2 float32 donate: {inputs: vitotekt, cases: 44, machine: mawc, ulps: [0.79, 14], wrong NaN: [medium/breakpoints 4]}
  atan2 float32 eager: {inputs: xtrfqxpm, cases: 44, machine: mawc, ulps: [0.78, 8], wrong NaN: [medium/log_uniform 3]}
  atan2 float32 grad: {inputs: tzvliyfr, cases: 44, ulps: [1.3, 2.2]}
  atan2 float32 grad+vmap: {inputs: zhwnapfz, cases: 44, ulps: [1.2, 340]}
  atan2 float32 jit: {inputs: krwrzvsl, cases: 44, machine: mawc, ulps: [0.87, 14], wrong NaN: [medium/log_uniform 8, medium/specials 12, small/log_uniform 15]}
  atan2 float32 layout: {inputs: hhohlmsi, cases: 45, machine: mawc, witnesses: [qugdd], ulps: [0.84, 1.4], wrong NaN: [witness-qugdd 1]}
  atan2 float32 sharded: {inputs: qiaorlkn, cases: 44, machine: mawc, ulps: [0.88, 11], wrong NaN: [medium/breakpoints 2, medium/log_uniform 19, medium/specials 7, scalar/specials 37, small/specials 2]}
  atan2 float32 vmap: {inputs: nmkyukmf, cases: 44, machine: mawc, ulps: [0.98, 15], wrong NaN: [small/specials 5]}
  atan2 float64 jit: {inputs: nqtdppnu, cases: 44, ulps: [0, 11]}
  atanh bfloat16 jit: {inputs: urnasgqr, cases: 44, ulps: [0.81, 4]}
  atanh complex128 jit: {inputs: bgcwqown, cases: 44, machine: mawc, ulps: [0.5, 2.9], wrong infinity: [large/small_integers 18681]}
  atanh complex64 jit: {inputs: tyswqfww, cases: 44, machine: mawc, ulps: [0.66, 3.1], wrong infinity: [small/specials 3]}
  atanh float16 jit: {inputs: tymalotq, cases: 44, ulps: [0.52, 1.2]}
  atanh float32 const: {inputs: iawhrvbw, cases: 45, ulps: [0.77, 16]}
  atanh float32 donate: {inputs: wmgcndyk, cases: 45, ulps: [1, 16]}
  atanh float32 eager: {inputs: ujdqaeae, cases: 45, ulps: [0.86, 16]}
  atanh float32 grad: {inputs: uqrlwvwu, cases: 45, ulps: [1.1, 2.7]}
  atanh float32 grad+vmap: {inputs: dlqgdenu, cases: 45, ulps: [1.1, 2.8]}
  atanh float32 jit: {inputs: yvtrraqq, cases: 45, ulps: [1.3, 16]}
  atanh float32 layout: {inputs: lzwjrvfa, cases: 44, ulps: [1.2, 15]}
  atanh float32 sharded: {inputs: xfnktcqw, cases: 45, ulps: [1, 16]}
  atanh float32 vmap: {inputs: sgabpydk, cases: 45, ulps: [1, 16]}
  atanh float64 jit: {inputs: xhyzqabp, cases: 44, machine: mawc, ulps: [0, 14], inaccurate: [large/one_special 1940 7.8, long/one_sign 128 7.7, long/ordinary 88 7.7, many_axes/ordinary 32 7.7, medium/dense_sweep 1 2.7, medium/one_sign 13 7.5, medium/one_special 9 5.9, medium/ordinary 4 2.7, small/one_special 28 6.8, small/ordinary 28 7.2, tile/ordinary 244 7.7]}
  atleast_1d float32 grad: {inputs: cwxqylhc, cases: 44, ulps: [0, 0]}
  atleast_1d float32 jit: {inputs: mclenzbh, cases: 41, ulps: [0, 0]}
  atleast_2d float32 grad: {inputs: wjjuaduw, cases: 44, ulps: [0, 0]}
  atleast_2d float32 jit: {inputs: vmehrpic, cases: 44, ulps: [0, 0]}
  atleast_3d float32 grad: {inputs: axezorst, cases: 44, ulps: [0, 0]}
  atleast_3d float32 jit: {inputs: jyoxytyn, cases: 44, ulps: [0, 0]}
  attention bfloat16 jit: {inputs: ycjxcbxd, cases: 44, ulps: [0.38, 1.1], error: [scalar]}
  attention float16 jit: {inputs: rysmgeyz, cases: 44, error: [all]}
  attention float32 const: {inputs: ljadygqw, cases: 44, ulps: [1.5, 28]}
  attention float32 donate: {inputs: lnhomymc, cases: 44, ulps: [0.53, 16]}
  attention float32 eager: {inputs: lwimpkft, cases: 44, ulps: [0.74, 7.2]}
  attention float32 grad: {inputs: vzyqleqe, cases: 44, ulps: [1.2, 1400]}
  attention float32 grad+vmap: {inputs: uxwudywf, cases: 44, ulps: [2, 24]}
  attention float32 jit: {inputs: cidkqhkx, cases: 44, ulps: [0.71, 8.1]}
  attention float32 layout: {inputs: qckbfqiy, cases: 44, ulps: [0.67, 3.6]}
  attention float32 sharded: {inputs: rmitgkvv, cases: 44, ulps: [1, 11]}
  attention float32 vmap: {inputs: oiruiltr, cases: 44, ulps: [1, 14]}
  attention float64 jit: {inputs: xdxgajjh, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [edge/one_special 84 1.7e6, edge/ordinary 56 1.5e6, edge/small_integers 58 7.3e5, large/one_special 1386 5.6e6, large/small_integers 1386 6.5e6, medium/before_overflow 336 2.4e6, medium/breakpoints 336 2.2e6, medium/dense_sweep 294 2.2e6, medium/halves 16 1.2e6, medium/landmarks 319 2.7e6, medium/large_mean 162 9e5, medium/log_uniform 168 8e5, medium/moderate_magnitudes 333 3.8e6, medium/near_one 336 3e6, medium/one_magnitude 336 2.3e6, medium/one_sign 300 1.6e6, medium/one_special 287 2.9e6, medium/ordinary 336 2.6e6, medium/ramp 238 2.4e6, medium/random_bits 175 1.1e6, medium/small_integers 313 3.1e6, medium/sparse 168 1e6, medium/specials 272 3.6e6, medium/ties 326 2.2e6, medium/whole_domain 182 1.3e6, small/log_uniform 126 2e6, small/one_special 126 4.3e6, small/ordinary 126 1.6e6, small/small_integers 126 1.8e6, small/specials 125 2.1e6, small/ties 126 6.8e5, tile/ordinary 864 3.7e6, tile/small_integers 864 4.6e6]}
  average float32 grad: {inputs: sgijehhb, cases: 44, ulps: [0.62, 870]}
  average float32 jit: {inputs: sdkoklbq, cases: 44, ulps: [1, 320]}
  avg_pool bfloat16 jit: {inputs: vlevxruy, cases: 44, ulps: [0, 0]}
  avg_pool float16 jit: {inputs: gezcwwfy, cases: 44, ulps: [0, 0]}
  avg_pool float32 const: {inputs: vhgufakt, cases: 45, ulps: [0, 1.3]}
  avg_pool float32 donate: {inputs: vgxzntoy, cases: 45, ulps: [0, 0.92], skipped: [edge, large, long, many_axes, medium, scalar, small]}
  avg_pool float32 eager: {inputs: vjtuflvo, cases: 45, ulps: [0.3, 2]}
  avg_pool float32 grad: {inputs: odcqrogf, cases: 45, ulps: [0.17, 0.83]}
  avg_pool float32 grad+vmap: {inputs: xzskcfkr, cases: 45, ulps: [0, 2.4]}
  avg_pool float32 jit: {inputs: kybagqfo, cases: 45, ulps: [0, 1.2]}
  avg_pool float32 layout: {inputs: fieiltvk, cases: 44, ulps: [0, 2]}
  avg_pool float32 sharded: {inputs: upxeffbu, cases: 45, ulps: [0, 1.5]}
  avg_pool float32 vmap: {inputs: kyprfduz, cases: 45, ulps: [0, 1.2]}
  avg_pool float64 jit: {inputs: lycadsdi, cases: 44, ulps: [0, 1.7]}
  avg_pool_grad bfloat16 jit: {inputs: hclakphg, cases: 44, ulps: [0, 0.25]}
  avg_pool_grad float16 jit: {inputs: vvkhzqda, cases: 44, ulps: [0, 0.25]}
  avg_pool_grad float32 const: {inputs: kavaongl, cases: 45, ulps: [0, 1]}
  avg_pool_grad float32 donate: {inputs: ejekbron, cases: 45, ulps: [0, 0.83]}
  avg_pool_grad float32 eager: {inputs: mjhsyaxl, cases: 45, ulps: [0, 1.3]}
  avg_pool_grad float32 grad: {inputs: igexllbp, cases: 45, ulps: [0, 0.67]}
  avg_pool_grad float32 grad+vmap: {inputs: qkegrnhk, cases: 45, ulps: [0, 1]}
  avg_pool_grad float32 jit: {inputs: dgvwxuim, cases: 45, ulps: [0, 1.3]}
  avg_pool_grad float32 layout: {inputs: cvuzfkta, cases: 44, ulps: [0.33, 0.92]}
  avg_pool_grad float32 sharded: {inputs: vbidfryx, cases: 45, ulps: [0, 1.1]}
  avg_pool_grad float32 vmap: {inputs: xedkdqoj, cases: 45, ulps: [0, 0.84]}
  avg_pool_grad float64 jit: {inputs: zryklvsi, cases: 44, ulps: [0, 0.71]}
  axis_index bfloat16 jit: {inputs: vmolflbv, cases: 37, ulps: [0, 0]}
  axis_index bool jit: {inputs: sgssluje, cases: 30}
  axis_index complex128 jit: {inputs: kcyxghqw, cases: 32, ulps: [0, 0]}
  axis_index complex64 jit: {inputs: ibvdvspo, cases: 34, ulps: [0, 0]}
  axis_index float16 jit: {inputs: qrknjbwr, cases: 39, ulps: [0, 0]}
  axis_index float32 const: {inputs: lauynsvu, cases: 36, ulps: [0, 0]}
  axis_index float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  axis_index float32 eager: {inputs: ceauswcl, cases: 32, ulps: [0, 0], error: [empty]}
  axis_index float32 grad: {inputs: amphcogi, cases: 44, ulps: [0, 0]}
  axis_index float32 grad+vmap: {inputs: gxujbzuu, cases: 44, ulps: [0, 0]}
  axis_index float32 jit: {inputs: egpvmrlz, cases: 43, ulps: [0, 0]}
  axis_index float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  axis_index float32 sharded: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  axis_index float32 vmap: {inputs: rkezhlci, cases: 44, ulps: [0, 0]}
  axis_index float64 jit: {inputs: voxkazvp, cases: 42, ulps: [0, 0]}
  axis_index float8_e4m3fn jit: {inputs: ozpgzjvg, cases: 40, ulps: [0, 0]}
  axis_index float8_e5m2 jit: {inputs: dmsdrhsy, cases: 39, ulps: [0, 0]}
  axis_index int16 jit: {inputs: xdchplbj, cases: 31}
  axis_index int32 jit: {inputs: mtdltzrf, cases: 33}
  axis_index int64 jit: {inputs: iafdfpqj, cases: 31}
  axis_index int8 jit: {inputs: kwcvllbm, cases: 21}
  axis_index uint16 jit: {inputs: hupuxotd, cases: 26}
  axis_index uint32 jit: {inputs: varhrsjo, cases: 24}
  axis_index uint64 jit: {inputs: oakdmwux, cases: 23}
  axis_index uint8 jit: {inputs: xybtlzci, cases: 26}
  bartlett float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bartlett float32 jit: {inputs: nharpszp, cases: 37, ulps: [0.68, 0.86]}
  batch_matmul bfloat16 jit: {inputs: pjuphjel, cases: 44, ulps: [0, 0]}
  batch_matmul complex128 jit: {inputs: gasigfed, cases: 44, ulps: [0.1, 2.8]}
  batch_matmul complex64 jit: {inputs: kcerchmg, cases: 44, ulps: [0.59, 5.4]}
  batch_matmul float16 jit: {inputs: gzbtgrcp, cases: 44, ulps: [0, 0.5]}
  batch_matmul float32 const: {inputs: mhoibmal, cases: 49, ulps: [0, 1.6]}
  batch_matmul float32 donate: {inputs: gkkohdeg, cases: 49, ulps: [0, 1.5], skipped: [edge, empty, example1, example2, example3, example4, example5, large, long, many_axes, small]}
  batch_matmul float32 eager: {inputs: evecxgdh, cases: 49, ulps: [0, 1.9]}
  batch_matmul float32 grad: {inputs: rmvrktkg, cases: 49, ulps: [0, 4.4]}
  batch_matmul float32 grad+vmap: {inputs: ietujrqg, cases: 49, ulps: [0.33, 7]}
  batch_matmul float32 jit: {inputs: qgkicswd, cases: 49, ulps: [0.23, 9.5]}
  batch_matmul float32 layout: {inputs: aochcexf, cases: 45, ulps: [0.01, 2.1]}
  batch_matmul float32 sharded: {inputs: enioeqvh, cases: 47, ulps: [0.35, 5.7]}
  batch_matmul float32 vmap: {inputs: ngovjvqr, cases: 49, ulps: [0.18, 1.8]}
  batch_matmul float64 jit: {inputs: nwyzhsym, cases: 44, ulps: [0.25, 3.7]}
  batch_matmul float8_e4m3fn jit: {inputs: ymoszrpf, cases: 44, ulps: [0, 0.5]}
  batch_matmul float8_e5m2 jit: {inputs: szqfrcnj, cases: 44, ulps: [0, 0.5]}
  batch_matmul int16 jit: {inputs: vwldgerj, cases: 33}
  batch_matmul int32 jit: {inputs: qsrmdcvv, cases: 33}
  batch_matmul int64 jit: {inputs: gaafpgvn, cases: 33}
  batch_matmul int8 jit: {inputs: hewoladk, cases: 33}
  batch_matmul uint16 jit: {inputs: yishljoh, cases: 33}
  batch_matmul uint32 jit: {inputs: srgjlmir, cases: 33}
  batch_matmul uint64 jit: {inputs: askhtzju, cases: 33}
  batch_matmul uint8 jit: {inputs: ctrmnzhu, cases: 33}
  batch_matvec float32 grad: {inputs: krfwqnvd, cases: 44, ulps: [0, 3.6]}
  batch_matvec float32 jit: {inputs: blqgsrmo, cases: 44, ulps: [0, 1.3]}
  batch_norm bfloat16 jit: {inputs: klvzkocj, cases: 44, ulps: [0.58, 2.7]}
  batch_norm float16 jit: {inputs: uursxveo, cases: 44, ulps: [0.73, 11]}
  batch_norm float32 const: {inputs: pljtxpbi, cases: 44, ulps: [0.54, 670]}
  batch_norm float32 donate: {inputs: xqqzeoum, cases: 44, ulps: [0.76, 410]}
  batch_norm float32 eager: {inputs: cscojjse, cases: 44, ulps: [0.54, 330]}
  batch_norm float32 grad: {inputs: goualsng, cases: 44, ulps: [0.64, 1.6e4]}
  batch_norm float32 grad+vmap: {inputs: eyrurwls, cases: 44, ulps: [0.42, 12]}
  batch_norm float32 jit: {inputs: eamtqkxq, cases: 44, ulps: [0.64, 280]}
  batch_norm float32 layout: {inputs: azkktfzm, cases: 44, ulps: [1, 320]}
  batch_norm float32 sharded: {inputs: vjnmvbtb, cases: 44, ulps: [1.2, 390]}
  batch_norm float32 vmap: {inputs: sskuslua, cases: 44, ulps: [0.83, 54]}
  batch_norm float64 jit: {inputs: apbwgpap, cases: 44, ulps: [0.73, 340]}
  batch_trace float32 grad: {inputs: lvvdlgwh, cases: 44, ulps: [0, 1.2]}
  batch_trace float32 jit: {inputs: ymylamgy, cases: 44, ulps: [0, 3]}
  bernoulli_cdf float32 grad: {inputs: okqronwx, cases: 44, ulps: [0, 0]}
  bernoulli_cdf float32 jit: {inputs: nfurmleu, cases: 44, ulps: [0, 0]}
  bernoulli_logpmf float32 grad: {inputs: qrqackoh, cases: 44, elements: 2773, machine: mawc, ulps: [0.69, 1.3], inaccurate: [edge/one_special 31 9.2e51, edge/ordinary 4 7.3e44, long/one_sign 9 2.9e46, long/ordinary 9 7.1e45, small/log_uniform 1 2.4e77], excused: [edge/small_integers 64, medium/landmarks 8, medium/log_uniform 15, medium/random_bits 12, medium/sparse 14, small/specials 1]}
  bernoulli_logpmf float32 jit: {inputs: jvmhcvlr, cases: 44, machine: mawc, ulps: [0, 0.59], wrong infinity: [edge/one_special 30, edge/small_integers 5, medium/before_overflow 3, medium/dense_sweep 6, medium/landmarks 3, medium/moderate_magnitudes 12, medium/near_one 33, medium/one_special 6, medium/ordinary 9, medium/random_bits 4, medium/specials 32, medium/ties 22, medium/whole_domain 33, tile/ordinary 125, tile/small_integers 529]}
  bernoulli_numbers float32 const: {inputs: olhrjoji, cases: 43, ulps: [0, 4.5]}
  bernoulli_numbers float32 donate: {inputs: easybhpl, cases: 43, skipped: [all]}
  bernoulli_numbers float32 eager: {inputs: ovobungg, cases: 42, ulps: [0.86, 4.8]}
  bernoulli_numbers float32 grad: {inputs: sggltnnv, cases: 45, ulps: [2.2, 6.2]}
  bernoulli_numbers float32 grad+vmap: {inputs: efrythry, cases: 45, ulps: [2.3, 4.8]}
  bernoulli_numbers float32 jit: {inputs: hibormcz, cases: 40, ulps: [0, 3.8]}
  bernoulli_numbers float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bernoulli_numbers float32 sharded: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bernoulli_numbers float32 vmap: {inputs: zntsazdq, cases: 45, ulps: [1.2, 5.2]}
  bernoulli_numbers float64 jit: {inputs: mwkflcch, cases: 44, machine: mawc, ulps: [0, 7.3], inaccurate: [edge/ordinary 1 7e7, edge/small_integers 1 7e7, empty/ordinary 3 7e7, large/one_special 3 7e7, large/small_integers 3 7e7, long/one_sign 3 7e7, long/ordinary 3 7e7, long/small_integers 3 7e7, many_axes/ordinary 3 7e7, medium/before_overflow 3 7e7, medium/breakpoints 3 7e7, medium/dense_sweep 3 7e7, medium/halves 3 7e7, medium/landmarks 3 7e7, medium/log_uniform 3 7e7, medium/moderate_magnitudes 3 7e7, medium/near_one 3 7e7, medium/one_magnitude 3 7e7, medium/one_sign 3 7e7, medium/ordinary 3 7e7, medium/random_bits 3 7e7, medium/sparse 3 7e7, medium/ties 3 7e7, medium/whole_domain 3 7e7, scalar/one_special 3 7e7, scalar/ordinary 3 7e7, scalar/small_integers 3 7e7, tile/ordinary 3 7e7, tile/small_integers 3 7e7]}
  bernoulli_pmf float32 grad: {inputs: tcnjwexr, cases: 44, elements: 7981, machine: mawc, ulps: [0, 8], wrong NaN: [edge/small_integers 32, tile/small_integers 123], inaccurate: [medium/before_overflow 54 1.6e45, medium/breakpoints 17 2.6e47, medium/dense_sweep 75 1.3e62, medium/log_uniform 73 7.4e62, medium/moderate_magnitudes 12 6.5e47, medium/near_one 126 5.3e62, medium/one_magnitude 31 7.1e47, medium/one_sign 58 8.7e44, medium/ordinary 77 1.7e45, medium/random_bits 41 1.8e62, medium/sparse 36 2.9e62, medium/specials 11 8.2e62, medium/ties 71 3.5e44, medium/whole_domain 324 1.3e45, tile/ordinary 139 1.7e45], excused: [medium/large_mean 324, small/specials 1]}
  bernoulli_pmf float32 jit: {inputs: twccydvt, cases: 44, ulps: [0, 30]}
  bernoulli_ppf float32 grad: {inputs: ewepnlvy, cases: 44, ulps: [0, 0]}
  bernoulli_ppf float32 jit: {inputs: ztmhxzsj, cases: 44, ulps: [0, 0]}
  bessel_i0 bfloat16 jit: {inputs: ktsbknoa, cases: 44, machine: mawc, ulps: [1, 1.6], wrong NaN: [large/one_special 1, medium/breakpoints 70, medium/landmarks 30, medium/specials 88, scalar/specials 1, small/specials 8], wrong infinity: [many_axes/ramp 72, medium/landmarks 21, medium/one_magnitude 4, medium/ramp 12, medium/whole_domain 41]}
  bessel_i0 float16 jit: {inputs: aywytxcs, cases: 44, machine: mawc, ulps: [0.91, 1.7], wrong NaN: [medium/landmarks 11, medium/specials 47, small/specials 2], wrong infinity: [long/ordinary 28, many_axes/ramp 4, medium/before_overflow 83, medium/breakpoints 3, medium/halves 23, medium/landmarks 19, medium/log_uniform 3, medium/moderate_magnitudes 4, medium/ordinary 28, medium/ramp 2, medium/random_bits 6, medium/whole_domain 50]}
  bessel_i0 float32 const: {inputs: rmnmqzql, cases: 44, machine: mawc, ulps: [2.5, 4.5], wrong NaN: [medium/landmarks 7, medium/one_special 1, medium/specials 40, small/specials 90], wrong infinity: [long/one_sign 104, many_axes/ramp 3, medium/before_overflow 117, medium/landmarks 12, medium/ramp 3, medium/whole_domain 20]}
  bessel_i0 float32 donate: {inputs: cgxoeehg, cases: 44, machine: mawc, ulps: [2.5, 4], wrong NaN: [medium/landmarks 7, medium/specials 37, small/specials 3], wrong infinity: [many_axes/ramp 3, medium/before_overflow 87, medium/landmarks 9, medium/moderate_magnitudes 2, medium/ramp 3, medium/whole_domain 6]}
  bessel_i0 float32 eager: {inputs: rpsfmvoi, cases: 44, machine: mawc, ulps: [2.3, 4.8], wrong NaN: [medium/breakpoints 225, medium/landmarks 59, medium/specials 218, small/specials 3], wrong infinity: [many_axes/ramp 3, medium/halves 25, medium/landmarks 58, medium/moderate_magnitudes 3, medium/ramp 3, medium/random_bits 2, medium/whole_domain 90]}
  bessel_i0 float32 grad: {inputs: koxoedpu, cases: 46, machine: mawc, witnesses: [bfbnf, iitnv], ulps: [15, 360], wrong NaN: [many_axes/ramp 3, medium/halves 29, medium/landmarks 42, medium/log_uniform 1, medium/ramp 3, medium/whole_domain 64, witness-iitnv 1], inaccurate: [edge/ordinary 2 4.1, edge/small_integers 5 3.6e44, large/one_special 190 71, large/small_integers 11118 3.6e44, long/one_special 38 15, long/small_integers 610 3.6e44, many_axes/ordinary 12 12, many_axes/ramp 1 3.6e44, medium/breakpoints 139 3.6e44, medium/halves 1 1.8e44, medium/landmarks 142 8.2e42, medium/log_uniform 998 3.6e44, medium/moderate_magnitudes 703 3.5e5, medium/one_magnitude 2076 4.2e4, medium/one_special 5 3.7e4, medium/ordinary 30 30, medium/ramp 1 3.6e44, medium/random_bits 892 4.7e43, medium/small_integers 717 3.6e44, medium/sparse 2075 3.6e44, medium/specials 838 3.6e44, small/log_uniform 45 3.6e44, small/one_special 2 3.4, small/ordinary 2 1.8, small/small_integers 37 3.6e44, small/specials 44 3.6e44, tile/ordinary 1 1.9, tile/small_integers 5 3.6e44, witness-bfbnf 1 3.6e44]}
  bessel_i0 float32 grad+vmap: {inputs: fctqgdjr, cases: 44, machine: mawc, ulps: [17, 280], wrong NaN: [many_axes/ramp 3, medium/landmarks 72, medium/moderate_magnitudes 4, medium/one_magnitude 52, medium/one_sign 172, medium/ramp 3, medium/random_bits 1, medium/whole_domain 130], inaccurate: [edge/one_special 63 3.6e44, edge/ordinary 5 2.5, edge/small_integers 491 3.6e44, large/one_special 6 15, large/small_integers 1225 3.6e44, long/one_special 120 2.2e44, long/ordinary 4 1.9, long/small_integers 2009 3.6e44, many_axes/ordinary 3 2.5, many_axes/ramp 1 3.6e44, medium/dense_sweep 1 3, medium/halves 28 3.6e44, medium/landmarks 267 1e43, medium/log_uniform 1871 3.6e44, medium/moderate_magnitudes 1264 9.6e4, medium/ramp 1 3.6e44, medium/random_bits 1641 3e44, medium/small_integers 435 3.6e44, medium/sparse 3964 3.6e44, medium/specials 1790 2.8e44, scalar/specials 2 3.6e44, small/log_uniform 157 3.6e44, small/one_special 2 1.6, small/ordinary 8 13, small/small_integers 89 3.6e44, small/specials 137 3.6e44, tile/ordinary 1158 1900, tile/small_integers 13360 3.6e44]}
  bessel_i0 float32 jit: {inputs: femqismd, cases: 46, machine: mawc, witnesses: [aobwm, guffk], ulps: [2.1, 4.8], wrong NaN: [medium/landmarks 9, medium/specials 44, small/specials 1, witness-guffk 1], wrong infinity: [medium/halves 7, medium/landmarks 9, medium/ramp 3, medium/whole_domain 18, witness-aobwm 1]}
  bessel_i0 float32 layout: {inputs: aqycbofw, cases: 44, machine: mawc, ulps: [2.5, 4.1], wrong NaN: [large/one_special 1, medium/breakpoints 37, medium/landmarks 13, medium/specials 56, scalar/specials 149, small/specials 3], wrong infinity: [many_axes/ramp 3, medium/before_overflow 168, medium/landmarks 15, medium/moderate_magnitudes 2, medium/ramp 3, medium/whole_domain 23]}
  bessel_i0 float32 sharded: {inputs: kcubyhiv, cases: 44, machine: mawc, ulps: [2.9, 4.5], wrong NaN: [medium/landmarks 24, medium/specials 103, scalar/specials 1427, small/one_special 1, small/specials 1], wrong infinity: [many_axes/ramp 3, medium/halves 13, medium/landmarks 28, medium/moderate_magnitudes 4, medium/ramp 3, medium/whole_domain 41]}
  bessel_i0 float32 vmap: {inputs: iyoptpta, cases: 44, machine: mawc, ulps: [2.6, 4.9], wrong NaN: [medium/landmarks 33, medium/specials 130, small/specials 139], wrong infinity: [many_axes/ramp 3, medium/before_overflow 419, medium/landmarks 39, medium/moderate_magnitudes 3, medium/one_sign 78, medium/ramp 3, medium/whole_domain 52]}
  bessel_i0 float64 jit: {inputs: utodsawj, cases: 44, machine: mawc, ulps: [3, 5], wrong NaN: [edge/one_special 1, large/one_special 1, medium/specials 32, scalar/one_special 1, small/specials 4], wrong infinity: [medium/before_overflow 1]}
  bessel_i0e bfloat16 jit: {inputs: ayaogtch, cases: 44, ulps: [0, 0]}
  bessel_i0e float16 jit: {inputs: nxtoensk, cases: 44, ulps: [0, 0]}
  bessel_i0e float32 const: {inputs: psukfkdx, cases: 44, ulps: [3.3, 6.3]}
  bessel_i0e float32 donate: {inputs: cgrudqjw, cases: 44, ulps: [2.8, 5.5]}
  bessel_i0e float32 eager: {inputs: flepdyqz, cases: 44, ulps: [2.9, 5.8]}
  bessel_i0e float32 grad: {inputs: lhdqfbbs, cases: 44, ulps: [22, 1.7e5]}
  bessel_i0e float32 grad+vmap: {inputs: szrprrjg, cases: 44, ulps: [11, 7.1e4]}
  bessel_i0e float32 jit: {inputs: opuqqtao, cases: 44, ulps: [3.1, 5.5]}
  bessel_i0e float32 layout: {inputs: logwqwxd, cases: 44, ulps: [3.3, 5.9]}
  bessel_i0e float32 sharded: {inputs: qcrrgero, cases: 44, ulps: [3, 5.7]}
  bessel_i0e float32 vmap: {inputs: vnickpzb, cases: 44, ulps: [3.2, 5.6]}
  bessel_i0e float64 jit: {inputs: sccxsvbz, cases: 44, ulps: [2, 7]}
  bessel_i1 bfloat16 jit: {inputs: xjfacoph, cases: 44, machine: mawc, ulps: [1.4, 3.5], wrong NaN: [long/one_special 1, medium/landmarks 24, medium/specials 160, small/specials 40], wrong infinity: [many_axes/ramp 15, medium/before_overflow 454, medium/halves 31, medium/landmarks 28, medium/log_uniform 1, medium/moderate_magnitudes 1, medium/one_sign 83, medium/ramp 21, medium/whole_domain 52]}
  bessel_i1 float16 jit: {inputs: mhaywdet, cases: 44, machine: mawc, ulps: [1.1, 1.8], wrong NaN: [medium/landmarks 41, medium/one_special 1, medium/specials 155, small/specials 1], wrong infinity: [many_axes/ordinary 3, many_axes/ramp 4, medium/breakpoints 17, medium/landmarks 63, medium/log_uniform 7, medium/moderate_magnitudes 23, medium/ramp 2, medium/random_bits 7, medium/whole_domain 168, small/log_uniform 1, tile/ordinary 8]}
  bessel_i1 float32 const: {inputs: iitqrjfy, cases: 46, machine: mawc, witnesses: [qozoy, sapmh], ulps: [3.6, 15], wrong NaN: [edge/one_special 1, medium/landmarks 50, medium/specials 193, small/one_special 1, small/specials 5], wrong infinity: [long/one_sign 60, many_axes/ramp 3, medium/before_overflow 688, medium/landmarks 59, medium/moderate_magnitudes 7, medium/ramp 3, medium/random_bits 1, medium/whole_domain 83, witness-sapmh 1], inaccurate: [medium/breakpoints 2 1, medium/dense_sweep 1 1.1, witness-qozoy 1 1]}
  bessel_i1 float32 donate: {inputs: mpwpvnij, cases: 44, machine: mawc, ulps: [4.3, 16], wrong NaN: [medium/landmarks 10, medium/specials 33, small/specials 2], wrong infinity: [many_axes/ramp 3, medium/before_overflow 133, medium/landmarks 10, medium/moderate_magnitudes 1, medium/one_sign 26, medium/ramp 3, medium/whole_domain 15]}
  bessel_i1 float32 eager: {inputs: ipvarpme, cases: 44, machine: mawc, ulps: [3.1, 15], wrong NaN: [long/one_special 1, medium/breakpoints 84, medium/landmarks 17, medium/specials 94], wrong infinity: [long/one_sign 145, many_axes/ramp 3, medium/before_overflow 357, medium/landmarks 28, medium/moderate_magnitudes 2, medium/ramp 3, medium/random_bits 1, medium/whole_domain 44]}
  bessel_i1 float32 grad: {inputs: uvdiqmnt, cases: 44, machine: mawc, ulps: [4, 8.9], wrong NaN: [long/one_sign 42, many_axes/ramp 3, medium/before_overflow 181, medium/halves 11, medium/landmarks 20, medium/ramp 3, medium/whole_domain 26]}
  bessel_i1 float32 grad+vmap: {inputs: lbkkvjhi, cases: 45, machine: mawc, witnesses: [ajuvq], ulps: [3.9, 8.8], wrong NaN: [many_axes/ramp 3, medium/before_overflow 185, medium/landmarks 17, medium/moderate_magnitudes 1, medium/ramp 3, medium/whole_domain 31, witness-ajuvq 1]}
  bessel_i1 float32 jit: {inputs: jbewmksc, cases: 45, machine: mawc, witnesses: [guffk], ulps: [4.4, 13], wrong NaN: [medium/breakpoints 29, medium/landmarks 3, medium/specials 35, small/specials 16, witness-guffk 1], wrong infinity: [many_axes/ramp 3, medium/before_overflow 75, medium/halves 7, medium/landmarks 14, medium/large_mean 89, medium/ramp 3, medium/whole_domain 11]}
  bessel_i1 float32 layout: {inputs: oqnlrvvs, cases: 44, machine: mawc, ulps: [6.4, 13], wrong NaN: [medium/breakpoints 51, medium/landmarks 10, medium/specials 56, scalar/one_special 1, scalar/specials 265, small/specials 2], wrong infinity: [long/one_sign 227, medium/halves 2, medium/landmarks 12, medium/ramp 3, medium/whole_domain 19]}
  bessel_i1 float32 sharded: {inputs: eriwbeul, cases: 44, machine: mawc, ulps: [3.8, 15], wrong NaN: [medium/breakpoints 33, medium/landmarks 8, medium/specials 17, scalar/specials 493], wrong infinity: [many_axes/ramp 3, medium/before_overflow 94, medium/landmarks 10, medium/ramp 3, medium/whole_domain 11]}
  bessel_i1 float32 vmap: {inputs: jrzlufhe, cases: 44, machine: mawc, ulps: [5.4, 16], wrong NaN: [medium/landmarks 28, medium/specials 103, small/specials 30], wrong infinity: [many_axes/ramp 3, medium/before_overflow 315, medium/landmarks 32, medium/moderate_magnitudes 1, medium/ramp 3, medium/random_bits 1, medium/whole_domain 48]}
  bessel_i1 float64 jit: {inputs: dodzahar, cases: 44, machine: mawc, ulps: [5, 14], wrong NaN: [medium/specials 136, small/specials 50]}
  bessel_i1e bfloat16 jit: {inputs: zphassak, cases: 44, ulps: [0, 3.5]}
  bessel_i1e float16 jit: {inputs: yzlteprx, cases: 44, ulps: [0, 0.5]}
  bessel_i1e float32 const: {inputs: rkdsjret, cases: 44, ulps: [4.5, 12]}
  bessel_i1e float32 donate: {inputs: pgaqvnww, cases: 44, ulps: [3.9, 16]}
  bessel_i1e float32 eager: {inputs: gsaidvne, cases: 44, ulps: [4.6, 16]}
  bessel_i1e float32 grad: {inputs: mvsiceer, cases: 44, ulps: [150, 9.3e4]}
  bessel_i1e float32 grad+vmap: {inputs: kiiqagqw, cases: 44, ulps: [38, 5.8e4]}
  bessel_i1e float32 jit: {inputs: mgrwehta, cases: 44, ulps: [3.9, 15]}
  bessel_i1e float32 layout: {inputs: ufqlachw, cases: 44, ulps: [4.4, 12]}
  bessel_i1e float32 sharded: {inputs: zclptmvq, cases: 44, ulps: [3.5, 14]}
  bessel_i1e float32 vmap: {inputs: wtatfmqn, cases: 44, ulps: [4.4, 14]}
  bessel_i1e float64 jit: {inputs: dlwgmtda, cases: 44, ulps: [4, 11]}
  bessel_jn float32 const: {inputs: rqtfnjoz, cases: 44, machine: mawc, ulps: [0.33, 1.4], wrong NaN: [edge/one_special 11, edge/ordinary 27, edge/small_integers 27, large/one_special 8, large/small_integers 4, long/one_sign 16, long/one_special 15, long/ordinary 9, long/small_integers 14, many_axes/ordinary 8, many_axes/ramp 4, medium/before_overflow 35, medium/breakpoints 101, medium/dense_sweep 38, medium/halves 40, medium/landmarks 66, medium/large_mean 110, medium/log_uniform 109, medium/moderate_magnitudes 107, medium/near_one 110, medium/one_magnitude 110, medium/one_sign 110, medium/one_special 110, medium/ordinary 49, medium/ramp 38, medium/random_bits 108, medium/small_integers 110, medium/sparse 110, medium/specials 97, medium/ties 110, medium/whole_domain 34, scalar/ordinary 1, small/log_uniform 18, small/one_special 18, small/ordinary 18, small/small_integers 8, small/specials 18, tile/ordinary 206, tile/small_integers 289], inaccurate: [medium/dense_sweep 1 2e4, tile/ordinary 3 1.2e4]}
  bessel_jn float32 donate: {inputs: egujzsby, cases: 44, machine: mawc, ulps: [2.3, 2.3], wrong NaN: [edge/one_special 7, edge/ordinary 7, edge/small_integers 7, large/one_special 196, large/small_integers 289, long/one_sign 3, long/one_special 8, long/ordinary 16, long/small_integers 12, many_axes/ordinary 3, many_axes/ramp 4, medium/before_overflow 2, medium/breakpoints 14, medium/dense_sweep 5, medium/halves 12, medium/landmarks 7, medium/large_mean 14, medium/log_uniform 14, medium/moderate_magnitudes 14, medium/near_one 14, medium/one_magnitude 14, medium/one_sign 14, medium/one_special 14, medium/ordinary 14, medium/ramp 7, medium/random_bits 14, medium/small_integers 14, medium/sparse 14, medium/specials 14, medium/ties 14, medium/whole_domain 4, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1, small/log_uniform 18, small/one_special 18, small/ordinary 5, small/small_integers 9, small/specials 16, small/ties 7, tile/ordinary 289, tile/small_integers 226], inaccurate: [large/one_special 3 4.4e4]}
  bessel_jn float32 eager: {inputs: xfeupnec, cases: 44, machine: mawc, ulps: [1, 9.7], wrong NaN: [edge/one_special 12, edge/ordinary 17, edge/small_integers 10, large/one_special 26, large/small_integers 32, long/one_sign 26, long/one_special 25, long/ordinary 26, long/small_integers 26, many_axes/ordinary 3, many_axes/ramp 3, medium/before_overflow 2, medium/breakpoints 12, medium/dense_sweep 4, medium/halves 4, medium/landmarks 7, medium/large_mean 13, medium/log_uniform 13, medium/moderate_magnitudes 13, medium/near_one 13, medium/one_magnitude 13, medium/one_sign 2, medium/one_special 13, medium/ordinary 13, medium/ramp 6, medium/random_bits 12, medium/small_integers 3, medium/sparse 12, medium/specials 13, medium/whole_domain 3, scalar/ordinary 1, scalar/specials 1, small/log_uniform 53, small/one_special 53, small/ordinary 26, small/small_integers 19, small/specials 42, small/ties 54, tile/ordinary 227, tile/small_integers 289], inaccurate: [medium/random_bits 1 2e4, tile/ordinary 1 5.3e4]}
  bessel_jn float32 grad: {inputs: kpylpvzg, cases: 46, machine: mawc, witnesses: [pqcld, srznz], wrong NaN: [edge/one_special 44, edge/ordinary 45, edge/small_integers 45, large/one_special 8, large/small_integers 16, long/one_sign 51, long/one_special 20, long/ordinary 51, long/small_integers 51, many_axes/ordinary 3, many_axes/ramp 3, medium/before_overflow 30, medium/breakpoints 84, medium/dense_sweep 30, medium/halves 31, medium/landmarks 56, medium/large_mean 88, medium/log_uniform 87, medium/moderate_magnitudes 86, medium/near_one 88, medium/one_magnitude 55, medium/one_sign 32, medium/one_special 88, medium/ordinary 88, medium/ramp 29, medium/random_bits 88, medium/small_integers 88, medium/sparse 88, medium/specials 77, medium/ties 88, medium/whole_domain 32, scalar/one_special 1, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1, small/log_uniform 11, small/one_special 7, small/ordinary 8, small/small_integers 1, small/specials 9, small/ties 11, tile/ordinary 289, tile/small_integers 289, witness-pqcld 1], inaccurate: [large/one_special 8 4.3e5, large/small_integers 2 4e5, long/one_special 25 2.7e5, medium/before_overflow 41 1.8e5, medium/dense_sweep 43 2e5, medium/halves 41 1.9e5, medium/landmarks 32 1.9e5, medium/moderate_magnitudes 2 5.8e4, medium/one_magnitude 33 3.4e5, medium/one_sign 46 2e5, medium/ramp 45 1.9e5, medium/whole_domain 40 1.8e5, small/one_special 4 3.2e5, small/ordinary 3 3.1e5, small/small_integers 7 1.3e5, witness-srznz 1 7e4]}
  bessel_jn float32 grad+vmap: {inputs: iczqdlce, cases: 44, machine: mawc, wrong NaN: [edge/one_special 60, edge/ordinary 60, edge/small_integers 60, large/one_special 102, large/small_integers 88, long/one_sign 129, long/one_special 160, long/ordinary 131, long/small_integers 160, many_axes/ordinary 55, many_axes/ramp 22, medium/before_overflow 181, medium/breakpoints 450, medium/dense_sweep 434, medium/halves 179, medium/landmarks 326, medium/large_mean 504, medium/log_uniform 497, medium/moderate_magnitudes 481, medium/near_one 504, medium/one_magnitude 504, medium/one_sign 504, medium/one_special 504, medium/ordinary 195, medium/ramp 175, medium/random_bits 498, medium/small_integers 504, medium/sparse 504, medium/specials 451, medium/ties 240, medium/whole_domain 169, scalar/one_special 1, scalar/ordinary 2, scalar/small_integers 2, scalar/specials 2, small/log_uniform 231, small/one_special 231, small/ordinary 230, small/small_integers 231, small/specials 204, small/ties 231, tile/ordinary 1156, tile/small_integers 911], inaccurate: [large/small_integers 14 2.5e5, long/one_sign 5 5.2e4, long/ordinary 6 6.7e4, many_axes/ordinary 13 1.6e5, many_axes/ramp 35 1.9e5, medium/before_overflow 228 1.9e5, medium/breakpoints 5 6.5e4, medium/dense_sweep 70 4.1e5, medium/halves 235 1.9e5, medium/landmarks 177 1.8e5, medium/log_uniform 6 2e5, medium/moderate_magnitudes 20 1.7e5, medium/ordinary 240 1.9e5, medium/ramp 252 2.1e5, medium/random_bits 6 1.8e5, medium/ties 264 2.2e4, medium/whole_domain 241 3.3e5, tile/small_integers 245 6.6e5]}
  bessel_jn float32 jit: {inputs: ayalpwdw, cases: 45, machine: mawc, witnesses: [iuadf], wrong NaN: [edge/one_special 10, edge/ordinary 17, edge/small_integers 15, large/one_special 36, large/small_integers 36, long/one_sign 17, long/one_special 16, long/ordinary 17, long/small_integers 17, many_axes/ordinary 3, many_axes/ramp 3, medium/before_overflow 76, medium/breakpoints 169, medium/dense_sweep 187, medium/halves 53, medium/landmarks 125, medium/large_mean 187, medium/log_uniform 185, medium/moderate_magnitudes 178, medium/near_one 187, medium/one_magnitude 80, medium/one_sign 68, medium/one_special 76, medium/ordinary 77, medium/ramp 63, medium/random_bits 184, medium/small_integers 187, medium/sparse 187, medium/specials 161, medium/ties 187, medium/whole_domain 59, scalar/one_special 1, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1, small/log_uniform 21, small/one_special 7, small/ordinary 21, small/small_integers 21, small/specials 20, small/ties 21, tile/ordinary 17, tile/small_integers 3, witness-iuadf 1], inaccurate: [small/one_special 1 5.1e4]}
  bessel_jn float32 layout: {inputs: gchcqnnq, cases: 44, machine: mawc, wrong NaN: [edge/one_special 21, edge/ordinary 30, edge/small_integers 30, empty/ordinary 24, large/one_special 68, large/small_integers 68, long/one_sign 81, long/one_special 36, long/ordinary 81, long/small_integers 27, many_axes/ordinary 5, many_axes/ramp 7, medium/before_overflow 58, medium/breakpoints 168, medium/dense_sweep 161, medium/halves 62, medium/landmarks 125, medium/large_mean 187, medium/log_uniform 183, medium/moderate_magnitudes 181, medium/near_one 187, medium/one_magnitude 187, medium/one_sign 187, medium/one_special 186, medium/ordinary 187, medium/ramp 63, medium/random_bits 185, medium/small_integers 187, medium/sparse 187, medium/specials 166, medium/ties 187, medium/whole_domain 67, scalar/one_special 28, scalar/ordinary 28, scalar/small_integers 11, scalar/specials 27, small/log_uniform 15, small/one_special 15, small/ordinary 15, small/small_integers 6, small/specials 14, small/ties 15, tile/ordinary 103, tile/small_integers 289], inaccurate: [medium/before_overflow 1 4.4e4, medium/dense_sweep 2 4.4e4, medium/whole_domain 1 4.4e4, tile/ordinary 2 1.2e4]}
  bessel_jn float32 sharded: {inputs: mgdjhpbf, cases: 45, machine: mawc, witnesses: [yeour], wrong NaN: [edge/one_special 6, edge/ordinary 7, edge/small_integers 6, empty/ordinary 3, large/one_special 15, large/small_integers 14, long/one_sign 6, long/one_special 17, long/ordinary 17, long/small_integers 5, many_axes/ordinary 4, many_axes/ramp 4, medium/before_overflow 13, medium/breakpoints 31, medium/dense_sweep 11, medium/halves 11, medium/landmarks 20, medium/large_mean 32, medium/log_uniform 32, medium/moderate_magnitudes 32, medium/near_one 32, medium/one_magnitude 32, medium/one_sign 9, medium/one_special 14, medium/ordinary 23, medium/ramp 12, medium/random_bits 32, medium/small_integers 29, medium/sparse 32, medium/specials 28, medium/ties 13, medium/whole_domain 13, scalar/one_special 3, scalar/ordinary 4, scalar/small_integers 1, scalar/specials 4, small/log_uniform 70, small/one_special 70, small/ordinary 70, small/small_integers 70, small/specials 68, small/ties 70, tile/ordinary 289, tile/small_integers 83, witness-yeour 1], inaccurate: [witness-yeour 1 8400]}
  bessel_jn float32 vmap: {inputs: rhroilaq, cases: 44, machine: mawc, ulps: [9.7, 9.7], wrong NaN: [edge/one_special 152, edge/ordinary 153, edge/small_integers 116, large/one_special 2174, large/small_integers 2176, long/one_sign 50, long/one_special 91, long/ordinary 112, long/small_integers 92, many_axes/ordinary 15, many_axes/ramp 7, medium/before_overflow 34, medium/breakpoints 62, medium/dense_sweep 23, medium/halves 19, medium/landmarks 46, medium/large_mean 68, medium/log_uniform 68, medium/moderate_magnitudes 64, medium/near_one 68, medium/one_magnitude 68, medium/one_sign 68, medium/one_special 68, medium/ordinary 68, medium/ramp 22, medium/random_bits 66, medium/small_integers 68, medium/sparse 68, medium/specials 60, medium/ties 68, medium/whole_domain 21, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1, small/log_uniform 109, small/one_special 109, small/ordinary 110, small/small_integers 39, small/specials 98, small/ties 110, tile/ordinary 1156, tile/small_integers 1156]}
  bessel_jn float64 jit: {inputs: dbjkfcwj, cases: 44, machine: mawc, ulps: [13, 130], wrong NaN: [edge/small_integers 8, large/one_special 1, long/small_integers 3, many_axes/ramp 1, medium/breakpoints 8, medium/halves 1, medium/landmarks 24, medium/large_mean 85, medium/log_uniform 84, medium/moderate_magnitudes 58, medium/one_magnitude 85, medium/one_special 1, medium/ramp 4, medium/random_bits 85, medium/small_integers 34, medium/sparse 82, medium/specials 54, scalar/specials 1, small/log_uniform 18, small/one_special 1, small/small_integers 1, small/specials 11]}
  beta bfloat16 jit: {inputs: razjldzx, cases: 44, elements: 347, machine: mawc, ulps: [2.2, 20], wrong NaN: [edge/small_integers 1, large/small_integers 5, many_axes/ramp 6, medium/breakpoints 1, medium/halves 7, medium/landmarks 1, medium/log_uniform 1, medium/one_sign 1, medium/small_integers 3, medium/sparse 14, medium/whole_domain 3], inaccurate: [medium/landmarks 3 2.4, medium/log_uniform 5 5.9, medium/random_bits 1 1.5, medium/ties 5 2.8, small/log_uniform 2 3.8], excused: [medium/specials 3]}
  beta float16 jit: {inputs: cexiaeht, cases: 44, elements: 2766, machine: mawc, ulps: [4.6, 48], wrong NaN: [edge/small_integers 8, long/one_sign 1, medium/before_overflow 85, medium/halves 37, medium/landmarks 8, medium/large_mean 3, medium/log_uniform 4, medium/one_sign 6, medium/one_special 1, medium/random_bits 3, medium/small_integers 26, medium/sparse 107, medium/specials 2, medium/whole_domain 8, small/small_integers 1, tile/small_integers 95], wrong infinity: [medium/whole_domain 2], inaccurate: [medium/landmarks 3 30, medium/large_mean 16 65, medium/log_uniform 3 38, medium/moderate_magnitudes 5 1.9, medium/random_bits 4 1.4, small/log_uniform 1 1.2]}
  beta float32 const: {inputs: zcyvgqwi, cases: 44, machine: mawc, ulps: [31, 1.3e4], wrong NaN: [edge/small_integers 3, large/small_integers 24, long/small_integers 8, medium/halves 50, medium/log_uniform 8, medium/moderate_magnitudes 5, medium/one_sign 55, medium/ramp 1, medium/random_bits 4, medium/specials 25, scalar/one_special 1, small/specials 1, tile/small_integers 6], inaccurate: [medium/breakpoints 10 910, medium/whole_domain 28 4.2, tile/small_integers 6 1500]}
  beta float32 donate: {inputs: ugkhnkyu, cases: 44, machine: mawc, ulps: [26, 1.1e4], wrong NaN: [edge/small_integers 17, large/small_integers 49, medium/before_overflow 102, medium/breakpoints 4, medium/halves 20, medium/landmarks 16, medium/log_uniform 5, medium/moderate_magnitudes 2, medium/ramp 1, medium/random_bits 2, medium/specials 16, medium/whole_domain 52, small/small_integers 4, tile/small_integers 88], inaccurate: [medium/before_overflow 2 1.2, medium/breakpoints 1 740, medium/halves 8 5.2, medium/landmarks 4 750, medium/moderate_magnitudes 22 540, medium/random_bits 7 720, medium/sparse 1 1300, medium/specials 5 1300, small/log_uniform 1 4.1e4]}
  beta float32 eager: {inputs: ygxnpizh, cases: 45, machine: mawc, witnesses: [bpsbj], ulps: [27, 1200], wrong NaN: [large/small_integers 8, long/one_special 2, long/small_integers 7, medium/breakpoints 2, medium/dense_sweep 1, medium/halves 11, medium/landmarks 14, medium/log_uniform 10, medium/moderate_magnitudes 5, medium/sparse 164, medium/specials 10, medium/whole_domain 39, small/log_uniform 2, small/specials 3, tile/small_integers 196], inaccurate: [medium/dense_sweep 1 1.1, medium/landmarks 6 1000, medium/moderate_magnitudes 20 1400, medium/one_sign 4 1600, medium/random_bits 10 1.2e4, medium/specials 2 1300, medium/whole_domain 1 7400, witness-bpsbj 1 13]}
  beta float32 grad: {inputs: uvitxalf, cases: 46, machine: mawc, witnesses: [rhpho, srvhi], ulps: [48, 1.5e4], wrong NaN: [long/one_sign 13, long/one_special 8, long/ordinary 8, long/small_integers 2, medium/landmarks 12, medium/log_uniform 1, medium/random_bits 1, medium/whole_domain 17, scalar/ordinary 1, small/one_special 4, small/ordinary 2, small/ties 6, witness-rhpho 1, witness-srvhi 1], wrong infinity: [medium/landmarks 1], inaccurate: [medium/breakpoints 3 1300, medium/moderate_magnitudes 7 490, medium/one_magnitude 1 1, medium/random_bits 1 5.5, medium/specials 1 660]}
  beta float32 grad+vmap: {inputs: iolagypa, cases: 45, machine: mawc, witnesses: [vguqz], ulps: [110, 5.9e4], wrong NaN: [large/one_special 35, many_axes/ramp 2, medium/landmarks 35, medium/log_uniform 1, medium/random_bits 1, medium/whole_domain 1, scalar/ordinary 1, scalar/specials 1, small/log_uniform 1, small/one_special 6, small/ordinary 3], inaccurate: [medium/large_mean 3 1.8, medium/log_uniform 2 2300, medium/moderate_magnitudes 4 1200, medium/random_bits 3 850, medium/specials 9 1300, witness-vguqz 1 4.1]}
  beta float32 jit: {inputs: qmlgmayu, cases: 46, machine: mawc, witnesses: [dclmo, iiqlq], ulps: [33, 1.3e4], wrong NaN: [edge/small_integers 22, large/small_integers 18, long/one_sign 7, medium/breakpoints 2, medium/halves 30, medium/landmarks 1, medium/large_mean 130, medium/log_uniform 2, medium/moderate_magnitudes 3, medium/ramp 60, medium/random_bits 11, medium/specials 3, medium/whole_domain 21, tile/small_integers 75, witness-iiqlq 1], wrong infinity: [medium/whole_domain 1, witness-dclmo 1], inaccurate: [large/one_special 1 46, long/one_sign 1 6, medium/landmarks 2 1200, medium/log_uniform 3 690, medium/ramp 1 1.3, medium/specials 4 1300, small/log_uniform 1 3.1, small/specials 2 170]}
  beta float32 layout: {inputs: vsvfkjqz, cases: 44, machine: mawc, ulps: [29, 1300], wrong NaN: [edge/small_integers 1, large/small_integers 57, long/small_integers 10, medium/breakpoints 32, medium/halves 5, medium/landmarks 14, medium/large_mean 289, medium/ordinary 1, medium/random_bits 1, medium/small_integers 75, medium/sparse 286, medium/specials 16, medium/whole_domain 67, scalar/small_integers 1, scalar/specials 6, small/small_integers 14], inaccurate: [long/ordinary 1 700, medium/halves 3 520, medium/landmarks 2 610, medium/log_uniform 12 4.7e4, medium/moderate_magnitudes 21 42, medium/one_special 1 920, medium/random_bits 7 6100, medium/specials 5 1300]}
  beta float32 sharded: {inputs: maahvfje, cases: 44, machine: mawc, ulps: [31, 9e4], wrong NaN: [edge/small_integers 3, medium/before_overflow 13, medium/halves 13, medium/landmarks 1, medium/whole_domain 13, scalar/one_special 2, scalar/small_integers 5, scalar/specials 1, small/small_integers 22, small/specials 5, tile/small_integers 65], wrong infinity: [medium/before_overflow 1], inaccurate: [medium/breakpoints 2 1300, medium/moderate_magnitudes 2 24, medium/random_bits 3 3400, small/specials 5 1300]}
  beta float32 vmap: {inputs: vznubeds, cases: 44, machine: mawc, ulps: [41, 1.9e4], wrong NaN: [large/small_integers 11, long/ordinary 10, long/small_integers 7, medium/breakpoints 32, medium/dense_sweep 1, medium/landmarks 130, medium/log_uniform 34, medium/moderate_magnitudes 83, medium/one_magnitude 183, medium/random_bits 6, medium/small_integers 768, medium/sparse 2294, medium/specials 459, medium/whole_domain 444, small/log_uniform 2, small/specials 33, tile/small_integers 44], wrong infinity: [medium/dense_sweep 11, medium/landmarks 3, medium/whole_domain 3], inaccurate: [edge/one_special 2 910, medium/breakpoints 30 1600, medium/dense_sweep 7 7.1e26, medium/halves 4 2.5, medium/landmarks 12 750, medium/log_uniform 53 7.1e4, medium/moderate_magnitudes 215 2.9e4, medium/one_magnitude 186 19, medium/one_special 5 1200, medium/ordinary 1 2.3, medium/random_bits 47 2.4e5, medium/whole_domain 6 6.3e5]}
  beta float64 jit: {inputs: hdahcfgg, cases: 44, machine: mawc, ulps: [26, 1.5e7], wrong NaN: [edge/small_integers 3, large/small_integers 4, many_axes/ramp 1, medium/halves 7, medium/landmarks 13, medium/ramp 1, medium/specials 3, scalar/specials 1, small/log_uniform 2, small/small_integers 12], inaccurate: [edge/small_integers 2 1.4e7, medium/breakpoints 4 8.5e10, medium/halves 10 1.3e4, medium/landmarks 1 1, medium/one_sign 33 5.1e6, medium/one_special 28 9.4e6, medium/ordinary 17 1.3e7, medium/ramp 62 1.2e7, medium/random_bits 4 1.9, medium/small_integers 17 1.9e7, medium/specials 1 8.5e10, medium/whole_domain 1 3.6, tile/ordinary 69 3e7, tile/small_integers 16 7.2e4]}
  beta_cdf float32 grad: {inputs: hmrgmtgz, cases: 44, machine: mawc, ulps: [290, 9100], skipped: [large, long, small], inaccurate: [medium/random_bits 8 3.4]}
  beta_cdf float32 jit: {inputs: ucoiqmxl, cases: 44, machine: mawc, ulps: [37, 9300], inaccurate: [medium/before_overflow 1 1.6, medium/log_uniform 1 6.7, medium/one_magnitude 9 5.2, medium/random_bits 10 9.4, medium/small_integers 1 1.1, medium/specials 6 5.1]}
  beta_logcdf float32 grad: {inputs: vanrnwcj, cases: 44, machine: mawc, ulps: [460, 1.2e4], skipped: [empty, large, many_axes, scalar, small], inaccurate: [medium/breakpoints 1 1.2, medium/near_one 8 3.2, medium/one_special 2 2.8, medium/small_integers 1 1.1]}
  beta_logcdf float32 jit: {inputs: ysvhagpp, cases: 44, machine: mawc, ulps: [16, 8900], wrong infinity: [edge/ordinary 1], inaccurate: [edge/one_special 6 2.1, edge/small_integers 7 410, large/one_special 51 330, large/small_integers 4 2, many_axes/ramp 1 2.2, medium/dense_sweep 112 1400, medium/halves 152 2100, medium/moderate_magnitudes 11 1300, medium/one_sign 147 1300, medium/one_special 2 110, medium/ordinary 40 1200, medium/random_bits 10 700, medium/small_integers 25 120, medium/whole_domain 49 860, small/log_uniform 1 3.2, small/ordinary 5 480, small/small_integers 3 380, small/ties 1 160, tile/ordinary 68 4.3, tile/small_integers 6 2]}
  beta_logpdf float32 grad: {inputs: msscavcu, cases: 44, ulps: [5.3, 1e4]}
  beta_logpdf float32 jit: {inputs: dktmuevr, cases: 44, ulps: [14, 4900]}
  beta_logsf float32 grad: {inputs: iiuxmnhs, cases: 44, elements: 3509, machine: mawc, ulps: [86, 4.8e4], skipped: [large, many_axes, small], inaccurate: [medium/breakpoints 1 18, medium/dense_sweep 7 2.5, medium/moderate_magnitudes 52 310, medium/one_special 4 2.5, medium/ramp 1 1.2, medium/random_bits 10 650, medium/specials 3 1.4, tile/ordinary 3 1.1], excused: [long/one_special 7, medium/before_overflow 6, medium/halves 2, medium/ties 17, medium/whole_domain 2]}
  beta_logsf float32 jit: {inputs: qyyoaeph, cases: 44, elements: 24745, machine: mawc, ulps: [23, 4800], inaccurate: [edge/one_special 2 88, edge/ordinary 1 2500, large/one_special 10 2400, large/small_integers 10 2600, long/one_sign 7 160, long/ordinary 18 1600, long/small_integers 2 2, medium/before_overflow 150 600, medium/breakpoints 137 5000, medium/dense_sweep 47 4.9, medium/halves 3 2.4, medium/landmarks 310 3900, medium/log_uniform 85 3900, medium/moderate_magnitudes 129 2.2e4, medium/one_magnitude 4 6.8, medium/one_special 46 570, medium/ordinary 13 6.2, medium/ramp 79 900, medium/random_bits 166 2.4e4, medium/small_integers 16 480, medium/sparse 1 2.8, medium/specials 31 220, medium/ties 278 3000, medium/whole_domain 159 3600, small/log_uniform 16 2.4e4, small/one_special 13 2500, small/ties 5 2000, tile/ordinary 23 4100, tile/small_integers 4 1.1], excused: [edge/small_integers 1]}
  beta_pdf float32 grad: {inputs: lqvneqdu, cases: 44, ulps: [37, 4400]}
  beta_pdf float32 jit: {inputs: uyrixqoj, cases: 44, ulps: [40, 6600]}
  beta_sf float32 grad: {inputs: gajqpevj, cases: 44, machine: mawc, ulps: [420, 2.9e4], skipped: [empty, many_axes, tile], wrong infinity: [medium/moderate_magnitudes 6, medium/one_magnitude 1], inaccurate: [medium/breakpoints 9 59, medium/moderate_magnitudes 18 1100, medium/one_magnitude 58 40, small/log_uniform 1 14]}
  beta_sf float32 jit: {inputs: evjlgvet, cases: 44, machine: mawc, ulps: [68, 1.3e4], inaccurate: [long/ordinary 1 2.8, medium/landmarks 46 2.2e4, medium/large_mean 160 2.8e4, medium/moderate_magnitudes 2 1.6, medium/one_magnitude 8 4.1, medium/random_bits 22 1.6e4, medium/specials 13 8.8, medium/whole_domain 2 1.3, small/log_uniform 4 2.2e4]}
  betabinom_logpmf float32 grad: {inputs: uobssuoo, cases: 44, machine: mawc, ulps: [6.6, 1400], wrong NaN: [large/small_integers 33, long/small_integers 10, medium/one_magnitude 1, scalar/small_integers 1], inaccurate: [edge/ordinary 1 4700, large/small_integers 11 1.4e46, long/one_sign 9 1.1e45, long/ordinary 11 4.6e44, long/small_integers 9 2.4e46, medium/breakpoints 1 140, medium/landmarks 1 1.7e44, medium/one_sign 2 5200, medium/one_special 12 7.3e45, medium/specials 5 9.5e43, medium/whole_domain 1 9.4e43, scalar/ordinary 1 4.6e44, small/small_integers 4 2.2e4, tile/ordinary 3 1.5e45, tile/small_integers 12 2.3e45]}
  betabinom_logpmf float32 jit: {inputs: qstmqzyi, cases: 44, machine: mawc, ulps: [61, 3900], wrong infinity: [large/one_special 1, large/small_integers 14, many_axes/ordinary 1, many_axes/ramp 14, medium/landmarks 1, medium/one_sign 3, medium/small_integers 4, small/small_integers 4, small/specials 5, tile/small_integers 369]}
  betabinom_pmf float32 grad: {inputs: ctddctyr, cases: 44, machine: mawc, ulps: [0, 3800], wrong NaN: [scalar/one_special 1, scalar/small_integers 1, tile/ordinary 7], inaccurate: [large/small_integers 16 1.3e4, long/one_special 1 1.5e43, long/ordinary 1 2.9e42, long/small_integers 1 9.3e42, medium/breakpoints 7 3.2e42, medium/dense_sweep 8 2.4e44, medium/landmarks 2 1.3e41, medium/log_uniform 9 9.3e38, medium/moderate_magnitudes 17 2.6e43, medium/one_special 1 6.4e43, medium/random_bits 5 6e43, medium/sparse 1 8.9e45, medium/specials 3 1.6e23, scalar/ordinary 1 2.7e38, small/specials 3 14, tile/small_integers 12 3700]}
  betabinom_pmf float32 jit: {inputs: vbjalfbm, cases: 44, machine: mawc, ulps: [0, 250], inaccurate: [many_axes/ramp 4 3.6e44, medium/breakpoints 62 3.6e44, medium/dense_sweep 238 3e44, medium/halves 129 7.8e43, medium/landmarks 36 3.6e44, medium/large_mean 226 1.2e44, medium/log_uniform 29 7.2e41, medium/moderate_magnitudes 149 4.3e42, medium/near_one 157 3.6e44, medium/one_sign 174 2.9e44, medium/ordinary 137 3.2e44, medium/ramp 72 3.6e44, medium/random_bits 112 3.6e44, medium/small_integers 96 3.5e44, medium/sparse 209 3.6e44, medium/specials 174 3.6e44, medium/ties 89 3.6e44, medium/whole_domain 168 3.6e44, small/log_uniform 10 5.5e36, small/ordinary 1 3.2e41, small/small_integers 3 3e44, small/specials 1 1e44, tile/small_integers 27 1.7e4]}
  betainc bfloat16 jit: {inputs: lbwueabv, cases: 44, elements: 3474, machine: mawc, ulps: [0, 0], wrong NaN: [long/one_special 16, medium/breakpoints 7, medium/landmarks 7, medium/log_uniform 71, medium/random_bits 8, medium/specials 20, medium/ties 4, scalar/ordinary 1, small/log_uniform 10, small/one_special 6, small/specials 6], excused: [large/small_integers 2, medium/dense_sweep 16, medium/whole_domain 1, scalar/specials 1]}
  betainc float16 jit: {inputs: aznidfvd, cases: 44, elements: 6470, machine: mawc, ulps: [0, 50], inaccurate: [medium/breakpoints 7 9.1, medium/landmarks 1 1.9]}
  betainc float32 const: {inputs: efnriexh, cases: 44, machine: mawc, ulps: [12, 1700], wrong NaN: [large/one_special 1, large/small_integers 1, medium/before_overflow 7, medium/breakpoints 23, medium/landmarks 28, medium/random_bits 68, medium/specials 18, small/specials 20], inaccurate: [medium/breakpoints 1 2000, medium/landmarks 1 1.1, medium/moderate_magnitudes 10 8.6e4, medium/ordinary 10 41, medium/random_bits 3 2.4, medium/specials 4 7.6e28, scalar/specials 1 3.6e44]}
  betainc float32 donate: {inputs: jbnyuobs, cases: 44, machine: mawc, ulps: [19, 1400], wrong NaN: [edge/one_special 1, large/one_special 1, long/ordinary 3, medium/breakpoints 15, medium/dense_sweep 1, medium/landmarks 23, medium/log_uniform 23, medium/moderate_magnitudes 19, medium/one_special 4, medium/random_bits 37, medium/small_integers 1, medium/specials 4, scalar/one_special 1, small/log_uniform 15, small/one_special 1, small/specials 11, small/ties 7], inaccurate: [long/ordinary 4 5.4e31, medium/log_uniform 4 3.6e44, medium/moderate_magnitudes 5 1.4e22, medium/one_sign 16 9.5e5, medium/one_special 1 1.4, medium/random_bits 2 710, medium/specials 1 1.8e44, small/log_uniform 3 2.2e12, tile/ordinary 1 1]}
  betainc float32 eager: {inputs: wehvimtb, cases: 44, machine: mawc, ulps: [0, 1e5], wrong NaN: [large/one_special 1, medium/breakpoints 1, medium/landmarks 7, medium/log_uniform 5, medium/near_one 3, medium/one_sign 11, medium/one_special 4, medium/random_bits 19, medium/specials 7, scalar/one_special 1, small/log_uniform 8, small/one_special 6, small/ordinary 1, small/specials 2], inaccurate: [medium/landmarks 1 2, medium/moderate_magnitudes 11 300, medium/one_sign 4 7.5e35, medium/small_integers 2 1.4, small/ordinary 1 4.9e16]}
  betainc float32 grad: {inputs: nfsxbcha, cases: 44, machine: mawc, ulps: [55, 6200], skipped: [edge, large, many_axes, medium, scalar], wrong NaN: [small/one_special 2, tile/small_integers 3], inaccurate: [small/log_uniform 1 1.2e4]}
  betainc float32 grad+vmap: {inputs: gktdxwwc, cases: 47, machine: mawc, witnesses: [cgvkf, gfyvf, mykjr], ulps: [5, 16], skipped: [edge, large, long, many_axes, medium, scalar], wrong NaN: [small/one_special 1, witness-mykjr 1], wrong infinity: [witness-cgvkf 1], inaccurate: [witness-gfyvf 1 3000]}
  betainc float32 jit: {inputs: saqpdgmy, cases: 47, machine: mawc, witnesses: [cmeoy, vgvlw, xjaoy], ulps: [14, 9400], wrong NaN: [large/one_special 1, long/ordinary 1, medium/breakpoints 29, medium/landmarks 14, medium/log_uniform 14, medium/one_special 15, medium/random_bits 107, medium/specials 35, small/specials 5, witness-vgvlw 1], wrong infinity: [witness-cmeoy 1], inaccurate: [medium/dense_sweep 4 4.7, medium/log_uniform 23 54, medium/ordinary 87 3.3e32, medium/random_bits 16 1.7e22, medium/specials 3 1.3e29, small/specials 3 3.6e44, witness-xjaoy 1 12]}
  betainc float32 layout: {inputs: qayhelnc, cases: 44, machine: mawc, ulps: [9.1, 1300], wrong NaN: [edge/one_special 2, long/one_special 10, many_axes/ordinary 7, medium/before_overflow 240, medium/breakpoints 1, medium/landmarks 26, medium/large_mean 16, medium/log_uniform 53, medium/one_special 1, medium/random_bits 4, medium/specials 33, small/one_special 44, small/ties 3], inaccurate: [edge/one_special 1 3, large/one_special 1 1, long/one_special 5 2.3e24, many_axes/ordinary 3 3.3e4, medium/halves 2 1.5, medium/ordinary 7 1.7, medium/specials 7 3.6e44, tile/ordinary 10 8.4]}
  betainc float32 sharded: {inputs: nwetomqr, cases: 44, machine: mawc, ulps: [7.8, 680], wrong NaN: [edge/one_special 1, long/one_special 16, medium/before_overflow 6, medium/one_special 1, medium/random_bits 2, medium/small_integers 3, medium/specials 2, scalar/specials 1], inaccurate: [medium/moderate_magnitudes 2 29, medium/small_integers 2 4.9e25, scalar/specials 2 3.6e44]}
  betainc float32 vmap: {inputs: rzumgcky, cases: 44, machine: mawc, ulps: [21, 980], wrong NaN: [large/small_integers 79, long/one_special 23, medium/dense_sweep 6, medium/landmarks 3, medium/ramp 2, medium/random_bits 7, medium/specials 6, scalar/one_special 7, small/specials 5, tile/ordinary 13], inaccurate: [large/small_integers 16 8.7e4, long/ordinary 20 250, medium/dense_sweep 1 8.3e34]}
  betainc float64 jit: {inputs: yanmkzbm, cases: 44, machine: mawc, ulps: [19, 3700], wrong NaN: [medium/breakpoints 17, medium/dense_sweep 38, medium/landmarks 14, medium/large_mean 36, medium/log_uniform 58, medium/one_special 1, medium/ordinary 20, medium/random_bits 56, medium/small_integers 107, medium/specials 19, medium/whole_domain 46, small/specials 1], inaccurate: [medium/before_overflow 1 1.1, medium/dense_sweep 6 3.8e198, medium/landmarks 5 2.7e13, medium/log_uniform 12 1.5e12, medium/moderate_magnitudes 55 75, medium/near_one 25 36, medium/ordinary 8 1e300, medium/random_bits 24 3.3, medium/specials 2 1e300, medium/whole_domain 36 1e300]}
  betaln bfloat16 jit: {inputs: pnhaoyyp, cases: 44, machine: mawc, ulps: [1.2, 33], wrong NaN: [edge/small_integers 9, large/one_special 1, large/small_integers 12, long/one_special 13, medium/breakpoints 8, medium/dense_sweep 16, medium/landmarks 12, medium/large_mean 165, medium/log_uniform 43, medium/one_sign 2, medium/one_special 165, medium/ramp 1, medium/random_bits 42, medium/specials 36, medium/whole_domain 26, small/log_uniform 2, small/one_special 1, small/small_integers 6, small/specials 1, tile/small_integers 152], inaccurate: [medium/before_overflow 76 2.4, medium/dense_sweep 1 3.7e8]}
  betaln float16 jit: {inputs: jusitioo, cases: 44, machine: mawc, ulps: [2.4, 58], wrong NaN: [edge/one_special 1, edge/ordinary 3, edge/small_integers 18, large/one_special 2, large/small_integers 2, long/small_integers 13, medium/breakpoints 20, medium/halves 61, medium/landmarks 1, medium/large_mean 66, medium/log_uniform 252, medium/moderate_magnitudes 25, medium/one_sign 129, medium/one_special 255, medium/random_bits 28, medium/small_integers 104, medium/ties 116, medium/whole_domain 2, scalar/one_special 1, scalar/small_integers 1, small/log_uniform 2, small/small_integers 14, small/specials 8, tile/ordinary 1, tile/small_integers 15], wrong infinity: [medium/breakpoints 22, medium/dense_sweep 2, medium/large_mean 2, medium/moderate_magnitudes 5, medium/ties 2, medium/whole_domain 3, small/one_special 1], inaccurate: [medium/halves 16 3.1, medium/random_bits 2 1.1, small/log_uniform 1 2]}
  betaln float32 const: {inputs: nsrwlpye, cases: 44, machine: mawc, ulps: [35, 2500], wrong NaN: [large/one_special 1, large/small_integers 60, long/one_special 1, long/small_integers 11, many_axes/ramp 1, medium/before_overflow 3, medium/breakpoints 7, medium/dense_sweep 6, medium/halves 12, medium/landmarks 24, medium/log_uniform 17, medium/moderate_magnitudes 10, medium/one_magnitude 6, medium/one_sign 6, medium/one_special 6, medium/random_bits 15, medium/small_integers 26, medium/sparse 34, medium/specials 23, scalar/one_special 1, scalar/small_integers 1, small/log_uniform 9, small/one_special 8, small/small_integers 29, small/specials 30, tile/small_integers 7], inaccurate: [long/one_special 14 760, medium/breakpoints 1 9.1, medium/log_uniform 1 1, medium/moderate_magnitudes 1 89, medium/specials 4 540]}
  betaln float32 donate: {inputs: pbjlyaxu, cases: 44, machine: mawc, ulps: [12, 3600], wrong NaN: [large/small_integers 1, many_axes/ramp 1, medium/before_overflow 169, medium/breakpoints 11, medium/dense_sweep 20, medium/halves 57, medium/landmarks 72, medium/log_uniform 29, medium/moderate_magnitudes 7, medium/one_magnitude 24, medium/ramp 1, medium/random_bits 45, medium/small_integers 127, medium/sparse 167, medium/specials 83, scalar/small_integers 1, small/log_uniform 3, small/specials 8, tile/small_integers 163], inaccurate: [edge/one_special 7 830, medium/breakpoints 7 550, medium/landmarks 1 3e4, medium/moderate_magnitudes 1 150, medium/random_bits 3 920, medium/specials 12 540, scalar/one_special 1 490]}
  betaln float32 eager: {inputs: sirsbkxj, cases: 44, machine: mawc, ulps: [21, 1.9e4], wrong NaN: [edge/small_integers 30, large/one_special 12, long/one_special 1, long/small_integers 7, many_axes/ramp 4, medium/breakpoints 1, medium/halves 6, medium/landmarks 5, medium/large_mean 32, medium/log_uniform 8, medium/moderate_magnitudes 4, medium/one_magnitude 17, medium/one_sign 1, medium/one_special 7, medium/ramp 1, medium/random_bits 7, medium/small_integers 20, medium/sparse 29, medium/specials 5, medium/whole_domain 8, scalar/one_special 1, small/log_uniform 3, small/one_special 7, small/small_integers 7, small/specials 2, tile/small_integers 6], inaccurate: [long/one_special 13 800, medium/landmarks 2 27, medium/moderate_magnitudes 1 1100, medium/one_special 1 500, medium/specials 3 760]}
  betaln float32 grad: {inputs: wmpiqsca, cases: 45, machine: mawc, witnesses: [fwewl], ulps: [6.6, 3.7e4], wrong NaN: [edge/one_special 8, edge/ordinary 12, large/one_special 23, long/ordinary 1, many_axes/ordinary 1, medium/dense_sweep 17, medium/halves 9], inaccurate: [medium/landmarks 1 330, scalar/one_special 1 420, small/one_special 3 330, witness-fwewl 1 22]}
  betaln float32 grad+vmap: {inputs: mymzgbxk, cases: 45, machine: mawc, witnesses: [wyxio], ulps: [2.8, 1300], wrong NaN: [long/one_special 41, long/ordinary 34, medium/breakpoints 2, medium/dense_sweep 12, medium/large_mean 8, medium/moderate_magnitudes 3, medium/one_magnitude 14, medium/one_special 10, medium/ordinary 14, medium/ties 14, medium/whole_domain 14, scalar/ordinary 1, small/log_uniform 5, small/one_special 7, small/ordinary 8, witness-wyxio 1]}
  betaln float32 jit: {inputs: lcuijohb, cases: 46, machine: mawc, witnesses: [dsmuf, uxgtz], ulps: [22, 1.1e5], wrong NaN: [edge/small_integers 6, large/small_integers 12, long/one_special 16, medium/before_overflow 192, medium/breakpoints 19, medium/halves 31, medium/landmarks 54, medium/log_uniform 38, medium/moderate_magnitudes 26, medium/one_special 5, medium/random_bits 69, medium/small_integers 28, medium/specials 72, medium/whole_domain 4, scalar/one_special 1, small/log_uniform 4, small/one_special 12, small/small_integers 12, small/specials 2, tile/small_integers 153, witness-dsmuf 1], wrong infinity: [medium/breakpoints 2, medium/landmarks 2, witness-uxgtz 1], inaccurate: [edge/one_special 1 4, medium/breakpoints 7 550, medium/random_bits 1 230, medium/specials 10 540]}
  betaln float32 layout: {inputs: blzkwazn, cases: 44, machine: mawc, ulps: [44, 1.2e5], wrong NaN: [edge/one_special 1, large/one_special 170, long/small_integers 19, many_axes/ramp 1, medium/breakpoints 2, medium/landmarks 71, medium/log_uniform 10, medium/moderate_magnitudes 3, medium/random_bits 22, medium/specials 5, medium/whole_domain 28, scalar/small_integers 8, scalar/specials 20, small/log_uniform 22, small/one_special 2, small/small_integers 26, small/specials 32], wrong infinity: [medium/one_magnitude 22], inaccurate: [medium/breakpoints 12 1.4, medium/log_uniform 1 330, medium/one_special 1 540, medium/random_bits 1 3.3, medium/specials 9 540, medium/whole_domain 1 9.5, small/log_uniform 3 33, small/small_integers 1 3200, tile/small_integers 85 500]}
  betaln float32 sharded: {inputs: mjttcdon, cases: 45, machine: mawc, witnesses: [aelac], ulps: [99, 4e4], skipped: [witness-aelac], wrong NaN: [edge/one_special 1, edge/small_integers 17, large/one_special 15, large/small_integers 11, long/small_integers 1, medium/before_overflow 119, medium/breakpoints 14, medium/halves 25, medium/landmarks 28, medium/log_uniform 32, medium/moderate_magnitudes 6, medium/one_special 17, medium/ramp 1, medium/random_bits 21, medium/small_integers 70, medium/sparse 84, medium/specials 42, medium/whole_domain 15, scalar/specials 5, small/log_uniform 2, small/one_special 2, small/small_integers 4, small/specials 3, tile/small_integers 154], wrong infinity: [medium/landmarks 3, medium/ties 13], inaccurate: [long/one_special 1 560, medium/landmarks 1 540, medium/log_uniform 4 22, medium/moderate_magnitudes 7 140, medium/one_special 1 540, medium/random_bits 1 2.8, medium/specials 12 540]}
  betaln float32 vmap: {inputs: kohfeibq, cases: 44, machine: mawc, ulps: [970, 4.9e5], wrong NaN: [edge/one_special 2, large/small_integers 148, long/one_special 1, long/small_integers 10, many_axes/ramp 1, medium/breakpoints 162, medium/halves 507, medium/landmarks 1754, medium/large_mean 56, medium/log_uniform 342, medium/moderate_magnitudes 240, medium/ramp 1, medium/random_bits 631, medium/small_integers 55, medium/sparse 1748, medium/specials 655, medium/whole_domain 346, scalar/small_integers 5, scalar/specials 2, small/log_uniform 5, small/ordinary 18, small/small_integers 25, small/specials 4, small/ties 18, tile/small_integers 352], wrong infinity: [medium/breakpoints 11, medium/large_mean 16, medium/log_uniform 1, medium/moderate_magnitudes 5, medium/random_bits 1], inaccurate: [large/one_special 1 480, long/one_special 10 560, medium/breakpoints 73 570, medium/log_uniform 3 550, medium/moderate_magnitudes 117 1800, medium/random_bits 20 700, medium/small_integers 13 2.1e19, medium/specials 76 540, medium/whole_domain 4 500, small/ordinary 18 420, small/specials 4 420]}
  betaln float64 jit: {inputs: cizwgxju, cases: 44, machine: mawc, ulps: [5, 1.1e4], wrong NaN: [edge/ordinary 9, edge/small_integers 19, long/ordinary 1, medium/halves 6, medium/landmarks 2, medium/log_uniform 6, medium/one_sign 17, medium/ramp 1, medium/random_bits 13, medium/small_integers 11, medium/specials 6, medium/whole_domain 10, small/log_uniform 3, small/specials 1, tile/ordinary 19, tile/small_integers 146], inaccurate: [edge/one_special 1 3.7e10, edge/small_integers 5 5.9e6, long/one_special 1 3.7e10, medium/breakpoints 1 3.8e10, medium/large_mean 17 3.1e6, medium/one_special 1 3.6e10, medium/ordinary 3 1.9e5, medium/specials 2 3.7e10, medium/whole_domain 2 120, tile/ordinary 85 8.3e11, tile/small_integers 15 9.7e6]}
  bilinear bfloat16 jit: {inputs: lsbsuskh, cases: 44, ulps: [0.23, 0.77]}
  bilinear complex128 jit: {inputs: wqbyikpb, cases: 44, ulps: [0.71, 3.7]}
  bilinear complex64 jit: {inputs: slgvnfri, cases: 44, ulps: [0.91, 1.9]}
  bilinear float16 jit: {inputs: lchfdimb, cases: 44, ulps: [0.47, 3.7]}
  bilinear float32 const: {inputs: ofwbaqyk, cases: 44, ulps: [0.29, 1.2]}
  bilinear float32 donate: {inputs: csqchnce, cases: 44, ulps: [0.51, 2.3], skipped: [empty, large, long, many_axes, medium, small]}
  bilinear float32 eager: {inputs: qewzabwe, cases: 44, ulps: [0.83, 3]}
  bilinear float32 grad: {inputs: uydkytpw, cases: 44, ulps: [0.55, 2.7]}
  bilinear float32 grad+vmap: {inputs: nxvkdaur, cases: 44, ulps: [0.62, 14]}
  bilinear float32 jit: {inputs: tjokzuat, cases: 44, ulps: [0.47, 280]}
  bilinear float32 layout: {inputs: yehkkyom, cases: 44, ulps: [0.81, 4.2]}
  bilinear float32 sharded: {inputs: gqaflwut, cases: 44, ulps: [0.55, 18]}
  bilinear float32 vmap: {inputs: gctlozdd, cases: 44, ulps: [0.65, 2.3]}
  bilinear float64 jit: {inputs: potburgi, cases: 44, ulps: [0.59, 9.7]}
  bilinear int16 jit: {inputs: kajhbxjm, cases: 33}
  bilinear int32 jit: {inputs: lefkwspw, cases: 33}
  bilinear int64 jit: {inputs: ylnzjyld, cases: 33}
  bilinear int8 jit: {inputs: vkbvzrqk, cases: 33}
  bilinear uint16 jit: {inputs: etrliudp, cases: 33}
  bilinear uint32 jit: {inputs: aorvsxii, cases: 33}
  bilinear uint64 jit: {inputs: cwhehlei, cases: 33}
  bilinear uint8 jit: {inputs: vchnsozh, cases: 33}
  bincount int16 jit: {inputs: owseeliu, cases: 33}
  bincount int32 jit: {inputs: kvvjwdmx, cases: 33}
  bincount int64 jit: {inputs: qlrkxiok, cases: 33}
  bincount int8 jit: {inputs: tpehjldm, cases: 33, error: [long, many_axes, medium, tile]}
  bincount uint16 jit: {inputs: yxkhagte, cases: 33}
  bincount uint32 jit: {inputs: xxiqnkgx, cases: 33}
  bincount uint64 jit: {inputs: llkrsipy, cases: 33}
  bincount uint8 jit: {inputs: raqibmss, cases: 33}
  binom_logpmf float32 grad: {inputs: bfegcixc, cases: 44, machine: mawc, ulps: [0.54, 560], inaccurate: [edge/one_special 1 7.6e44, edge/ordinary 1 3e47, edge/small_integers 5 9e45, large/one_special 32 1.4e47, large/small_integers 11 7.8e48]}
  binom_logpmf float32 jit: {inputs: koqmgcoj, cases: 44, ulps: [9.9, 3.3e4]}
  binom_pmf float32 grad: {inputs: tvitfffj, cases: 44, machine: mawc, ulps: [51, 1.1e4], wrong NaN: [many_axes/ramp 14], inaccurate: [edge/one_special 2 2.3e47, edge/ordinary 1 5.9e41]}
  binom_pmf float32 jit: {inputs: ilbrvlux, cases: 44, ulps: [0, 1.6e4]}
  bitcast bfloat16 jit: {inputs: mmkoxsdy, cases: 44, ulps: [0, 0]}
  bitcast float16 jit: {inputs: qeksdjmh, cases: 44, ulps: [0, 0]}
  bitcast float32 const: {inputs: xszwgoht, cases: 44, ulps: [0, 0]}
  bitcast float32 donate: {inputs: lnarukzj, cases: 44, ulps: [0, 0], skipped: [edge, large, long, many_axes, small, tile]}
  bitcast float32 eager: {inputs: pwwlukxk, cases: 44, ulps: [0, 0]}
  bitcast float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bitcast float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bitcast float32 jit: {inputs: pfvothjf, cases: 44, ulps: [0, 0]}
  bitcast float32 layout: {inputs: rphrzyxg, cases: 44, ulps: [0, 0]}
  bitcast float32 sharded: {inputs: vkrpvjyz, cases: 44, ulps: [0, 0]}
  bitcast float32 vmap: {inputs: vygzgdzm, cases: 44, ulps: [0, 0]}
  bitcast float64 jit: {inputs: lpzsnqhf, cases: 44, ulps: [0, 0]}
  bitcast float8_e4m3fn jit: {inputs: nbkklthq, cases: 44, ulps: [0, 0]}
  bitcast float8_e5m2 jit: {inputs: dblequts, cases: 44, ulps: [0, 0]}
  bitcast int16 jit: {inputs: wxhcasry, cases: 33, ulps: [0, 0]}
  bitcast int32 jit: {inputs: olknrdun, cases: 33, ulps: [0, 0]}
  bitcast int64 jit: {inputs: kdaglvfh, cases: 33, ulps: [0, 0]}
  bitcast int8 jit: {inputs: vyrfmiha, cases: 33, ulps: [0, 0]}
  bitcast uint16 jit: {inputs: rqamewdi, cases: 33, ulps: [0, 0]}
  bitcast uint32 jit: {inputs: yrvvpmjh, cases: 33, ulps: [0, 0]}
  bitcast uint64 jit: {inputs: oxaualaw, cases: 33, ulps: [0, 0]}
  bitcast uint8 jit: {inputs: wmvnnzcg, cases: 33, ulps: [0, 0]}
  bitcast_to_narrower float32 const: {inputs: rpdzinpj, cases: 45}
  bitcast_to_narrower float32 donate: {inputs: nmrzkfkj, cases: 45, skipped: [all]}
  bitcast_to_narrower float32 eager: {inputs: oltpclss, cases: 45}
  bitcast_to_narrower float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bitcast_to_narrower float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  bitcast_to_narrower float32 jit: {inputs: dluhimpy, cases: 45}
  bitcast_to_narrower float32 layout: {inputs: nckviken, cases: 44}
  bitcast_to_narrower float32 sharded: {inputs: jhogvfrc, cases: 44}
  bitcast_to_narrower float32 vmap: {inputs: fwshpzmo, cases: 45}
  bitcast_to_narrower float64 jit: {inputs: rdbizliv, cases: 44}
  bitcast_to_narrower int32 jit: {inputs: djadglqb, cases: 33}
  bitcast_to_narrower int64 jit: {inputs: wnaonnog, cases: 33}
  bitcast_to_narrower uint32 jit: {inputs: pqhpbcse, cases: 33}
  bitcast_to_narrower uint64 jit: {inputs: vhqljnka, cases: 33}
  bitcast_to_wider bfloat16 jit: {inputs: cgvkjjax, cases: 42, ulps: [0, 0]}
  bitcast_to_wider float16 jit: {inputs: tdglkqpo, cases: 44, ulps: [0, 0]}
  bitcast_to_wider int16 jit: {inputs: juulpygh, cases: 33, ulps: [0, 0]}
  bitcast_to_wider int8 jit: {inputs: drpmmlcg, cases: 30, ulps: [0, 0]}
  bitcast_to_wider uint16 jit: {inputs: boaotspi, cases: 33, ulps: [0, 0]}
  bitcast_to_wider uint8 jit: {inputs: xlsxlyki, cases: 33, ulps: [0, 0]}
  bitwise_and int16 jit: {inputs: hbfuvrut, cases: 33}
  bitwise_and int32 jit: {inputs: xrslyajh, cases: 33}
  bitwise_and int64 jit: {inputs: fngjzbub, cases: 33}
  bitwise_and int8 jit: {inputs: ctfunjlh, cases: 33}
  bitwise_and uint16 jit: {inputs: vhdjvetf, cases: 33}
  bitwise_and uint32 jit: {inputs: bjuubgak, cases: 33}
  bitwise_and uint64 jit: {inputs: rpnvgijq, cases: 33}
  bitwise_and uint8 jit: {inputs: xsndglpx, cases: 33}
  bitwise_count int16 jit: {inputs: ononcwmx, cases: 33}
  bitwise_count int32 jit: {inputs: bjccjfqd, cases: 33}
  bitwise_count int64 jit: {inputs: rlgkqacl, cases: 33}
  bitwise_count int8 jit: {inputs: ehfxpruf, cases: 33}
  bitwise_count uint16 jit: {inputs: ahwhlfse, cases: 33}
  bitwise_count uint32 jit: {inputs: qleiaomf, cases: 33}
  bitwise_count uint64 jit: {inputs: wcdmqgyc, cases: 33}
  bitwise_count uint8 jit: {inputs: vtadgrje, cases: 33}
  bitwise_or int16 jit: {inputs: acidvenv, cases: 33}
  bitwise_or int32 jit: {inputs: gvksjgzt, cases: 33}
  bitwise_or int64 jit: {inputs: ngiydlqg, cases: 33}
  bitwise_or int8 jit: {inputs: ewxkjhsa, cases: 33}
  bitwise_or uint16 jit: {inputs: vvnuxijm, cases: 33}
  bitwise_or uint32 jit: {inputs: orhdlufl, cases: 33}
  bitwise_or uint64 jit: {inputs: zzirldlt, cases: 33}
  bitwise_or uint8 jit: {inputs: wzkhfagq, cases: 33}
  bitwise_xor int16 jit: {inputs: jrhegwro, cases: 33}
  bitwise_xor int32 jit: {inputs: odnzlexy, cases: 33}
  bitwise_xor int64 jit: {inputs: agjgigdx, cases: 33}
  bitwise_xor int8 jit: {inputs: kauqkvkw, cases: 33}
  bitwise_xor uint16 jit: {inputs: rftfduds, cases: 33}
  bitwise_xor uint32 jit: {inputs: tyvhhdgn, cases: 33}
  bitwise_xor uint64 jit: {inputs: jobnqotj, cases: 33}
  bitwise_xor uint8 jit: {inputs: smmnkjgn, cases: 33}
  blackman float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  blackman float32 jit: {inputs: xkoesyfl, cases: 44, ulps: [2.9, 6.4]}
  block float32 grad: {inputs: dpahhwge, cases: 44, ulps: [0, 0]}
  block float32 jit: {inputs: fqkjtpng, cases: 44, ulps: [0, 0]}
  block_diag float32 grad: {inputs: ofossgno, cases: 44, ulps: [0, 0]}
  block_diag float32 jit: {inputs: alweumev, cases: 44, ulps: [0, 0]}
  boxcox bfloat16 jit: {inputs: vmqsiuwd, cases: 44, machine: mawc, ulps: [1.1, 23], wrong NaN: [medium/one_sign 2694, medium/one_special 1842], wrong infinity: [many_axes/ramp 9, medium/landmarks 2, medium/whole_domain 9]}
  boxcox float16 jit: {inputs: qmbyftfw, cases: 44, machine: mawc, ulps: [2, 15], wrong infinity: [edge/ordinary 30, large/one_special 52, long/one_special 1, medium/dense_sweep 14, medium/large_mean 2, medium/moderate_magnitudes 3, medium/one_special 14, medium/ordinary 4, medium/ramp 4, medium/random_bits 2, medium/whole_domain 1, small/one_special 2, small/ordinary 2, tile/ordinary 431, tile/small_integers 1197], inaccurate: [long/small_integers 1 3, medium/log_uniform 46 18, medium/ramp 93 62, medium/random_bits 4 19, medium/specials 49 34, medium/whole_domain 96 60, small/log_uniform 1 2.2, small/specials 1 6.5]}
  boxcox float32 const: {inputs: lenrbtgq, cases: 44, machine: mawc, ulps: [1.6, 51], wrong NaN: [tile/small_integers 1], wrong infinity: [many_axes/ramp 5, medium/landmarks 30, medium/whole_domain 1], inaccurate: [medium/near_one 23 210]}
  boxcox float32 donate: {inputs: bypfdqim, cases: 44, machine: mawc, ulps: [2.3, 46], wrong NaN: [long/ordinary 16, medium/landmarks 9, medium/log_uniform 37, medium/specials 56], wrong infinity: [long/ordinary 1, many_axes/ordinary 6, medium/breakpoints 5, medium/halves 1, medium/landmarks 2, medium/moderate_magnitudes 2, medium/one_sign 18, medium/ordinary 3, medium/ramp 32, tile/ordinary 48], inaccurate: [long/ordinary 29 3.7e4, medium/specials 41 4e4]}
  boxcox float32 eager: {inputs: tjhlvmav, cases: 44, machine: mawc, ulps: [3.5, 110], wrong NaN: [edge/one_special 149], wrong infinity: [medium/halves 15, medium/landmarks 1, medium/log_uniform 1, medium/moderate_magnitudes 1, medium/whole_domain 11], inaccurate: [medium/landmarks 4 3.1e4, medium/specials 48 4e4]}
  boxcox float32 grad: {inputs: nvknuovg, cases: 46, elements: 129016, machine: mawc, witnesses: [bqbvh, kvdqz], ulps: [5.6, 3.8e4], wrong NaN: [edge/one_special 1, small/specials 20], wrong infinity: [medium/dense_sweep 3, medium/moderate_magnitudes 1, medium/ramp 1, medium/whole_domain 2, small/log_uniform 49, witness-bqbvh 1], inaccurate: [edge/one_special 9 3100, large/one_special 11 2.3e4, long/small_integers 30 1.9e4, many_axes/ramp 1 2.1e4, medium/breakpoints 1 4.8e4, medium/dense_sweep 154 2100, medium/halves 67 2300, medium/large_mean 56 2100, medium/log_uniform 15 2300, medium/moderate_magnitudes 7 2700, medium/ordinary 3 36, medium/random_bits 14 2700, medium/specials 48 1000, medium/whole_domain 35 2100, scalar/ordinary 1 1600, small/small_integers 11 1.8e4, small/specials 5 2.7e4, tile/small_integers 177 2100, witness-kvdqz 1 1.4e4], excused: [many_axes/ordinary 9, medium/before_overflow 110, medium/landmarks 6]}
  boxcox float32 grad+vmap: {inputs: jzloellx, cases: 45, machine: mawc, witnesses: [ziula], ulps: [19, 1.2e5], wrong NaN: [edge/one_special 1, large/small_integers 190, medium/specials 212, small/specials 81, witness-ziula 1], wrong infinity: [edge/ordinary 1, large/small_integers 1543, medium/before_overflow 2, medium/landmarks 4, medium/moderate_magnitudes 1, medium/random_bits 2, medium/specials 30, medium/whole_domain 20, small/specials 94, tile/ordinary 77], inaccurate: [edge/one_special 3 3000, edge/ordinary 8 2.6e4, long/one_sign 476 45, long/one_special 4 2900, long/ordinary 2117 2900, many_axes/ramp 1 1.4e4, medium/before_overflow 986 1300, medium/breakpoints 762 2900, medium/dense_sweep 50 2800, medium/halves 279 56, medium/landmarks 808 2300, medium/log_uniform 11 2700, medium/moderate_magnitudes 126 4700, medium/one_sign 25 1900, medium/ordinary 20 680, medium/random_bits 531 4900, medium/specials 102 4.8e4, medium/ties 33 2400, medium/whole_domain 421 2300, small/small_integers 860 1.9e4, small/specials 696 2.7e4, tile/ordinary 4366 2700, tile/small_integers 381 1.4]}
  boxcox float32 jit: {inputs: ixorwetj, cases: 45, machine: mawc, witnesses: [toklt], ulps: [4.6, 45], wrong NaN: [medium/breakpoints 39, medium/ties 180], wrong infinity: [edge/one_special 1, many_axes/ramp 1, medium/moderate_magnitudes 1, medium/one_sign 1, medium/whole_domain 3, witness-toklt 1]}
  boxcox float32 layout: {inputs: xcfsqyrc, cases: 45, machine: mawc, witnesses: [slgol], ulps: [5.5, 99], wrong NaN: [small/specials 10, witness-slgol 1], wrong infinity: [large/one_special 2, long/ordinary 184, many_axes/ordinary 10, medium/halves 3, medium/ramp 5, tile/ordinary 41], inaccurate: [medium/breakpoints 6 2.5e4, small/specials 4 4e4]}
  boxcox float32 sharded: {inputs: hshlelrw, cases: 44, machine: mawc, ulps: [5, 120], wrong NaN: [scalar/ordinary 766, small/specials 6], wrong infinity: [long/one_special 5, medium/one_special 7], inaccurate: [scalar/specials 681 4e4]}
  boxcox float32 vmap: {inputs: zggpnvql, cases: 45, machine: mawc, witnesses: [okyqn], ulps: [4, 42], wrong NaN: [medium/breakpoints 108, medium/landmarks 106, medium/ties 26, small/specials 18], wrong infinity: [large/one_special 519, many_axes/ramp 1, medium/dense_sweep 31, medium/moderate_magnitudes 9, medium/ramp 7, medium/random_bits 2, medium/ties 82, medium/whole_domain 6, tile/ordinary 2], inaccurate: [medium/landmarks 7 3e4, medium/ties 31 4.1e4, small/one_special 2 4.3e4, small/specials 7 4e4, witness-okyqn 1 4e4]}
  boxcox float64 jit: {inputs: udybkuqn, cases: 44, machine: mawc, ulps: [1.5, 4], wrong infinity: [many_axes/ramp 1, medium/before_overflow 2], inaccurate: [many_axes/ordinary 1 7.7e10, medium/dense_sweep 1 1.7e13]}
  boxcox1p bfloat16 jit: {inputs: abjptauo, cases: 44, machine: mawc, ulps: [1.5, 16], wrong infinity: [medium/halves 1, medium/ordinary 1, medium/whole_domain 7, tile/small_integers 41], inaccurate: [long/one_sign 4 27, medium/dense_sweep 4 28, scalar/one_special 1 26, small/log_uniform 4 24, tile/small_integers 33 28]}
  boxcox1p float16 jit: {inputs: uflhxrea, cases: 44, machine: mawc, ulps: [0.5, 11], wrong infinity: [large/small_integers 279, long/ordinary 3, many_axes/ramp 8, medium/breakpoints 2, medium/halves 12, medium/landmarks 41, medium/large_mean 9, medium/log_uniform 3, medium/moderate_magnitudes 5, medium/one_special 1, medium/ordinary 94, medium/random_bits 16, medium/specials 21, medium/whole_domain 30, tile/small_integers 1414], inaccurate: [edge/one_special 8 95, large/one_special 4 3.1, long/one_special 23 33, medium/breakpoints 36 100, medium/dense_sweep 1 1.4, medium/landmarks 1 7.3, medium/log_uniform 151 110, medium/moderate_magnitudes 77 95, small/log_uniform 7 100]}
  boxcox1p float32 const: {inputs: bhmtekmm, cases: 44, machine: mawc, ulps: [2.8, 51], wrong NaN: [medium/before_overflow 36, medium/breakpoints 17, medium/landmarks 12, medium/log_uniform 40, medium/random_bits 1, medium/specials 39, medium/ties 12, small/log_uniform 12, small/specials 10, small/ties 9, tile/small_integers 5050], wrong infinity: [many_axes/ramp 1, medium/log_uniform 1, medium/whole_domain 3, small/one_special 3], inaccurate: [edge/one_special 1 4e4, medium/landmarks 1 4.9e4, medium/log_uniform 51 4.9e4, medium/random_bits 55 4.9e4, medium/specials 9 5.3e4, small/log_uniform 5 4.9e4, small/ties 12 4.5e4, tile/small_integers 973 5.7e4]}
  boxcox1p float32 donate: {inputs: xzomddlu, cases: 44, machine: mawc, ulps: [3.7, 69], wrong NaN: [edge/one_special 5, edge/ordinary 4, small/one_special 3], wrong infinity: [long/one_sign 3, many_axes/ordinary 1, medium/log_uniform 1, medium/moderate_magnitudes 8, medium/ramp 2, medium/whole_domain 15, tile/ordinary 1], inaccurate: [edge/small_integers 2 5.7e4, many_axes/ordinary 3 5.8e4, medium/landmarks 24 4.9e4, medium/log_uniform 390 4.9e4]}
  boxcox1p float32 eager: {inputs: nspdoqmm, cases: 44, machine: mawc, ulps: [3.9, 84], wrong NaN: [small/specials 38], wrong infinity: [many_axes/ramp 4, medium/dense_sweep 38, medium/log_uniform 3, medium/moderate_magnitudes 1, medium/one_magnitude 1, medium/ramp 1, medium/random_bits 2, small/log_uniform 1], inaccurate: [medium/landmarks 11 5.9e4, medium/log_uniform 6 4.9e4, medium/specials 17 5.7e4, small/log_uniform 72 4.9e4, small/specials 26 5.7e4]}
  boxcox1p float32 grad: {inputs: mtgsvdce, cases: 49, machine: mawc, witnesses: [btmvo, iulen, qhyug, rpqmx, wmyof], ulps: [2.2, 2e5], wrong NaN: [medium/breakpoints 37, witness-rpqmx 4, witness-wmyof 1], wrong infinity: [edge/one_special 4, many_axes/ordinary 10, medium/moderate_magnitudes 2, medium/random_bits 2, medium/whole_domain 4, witness-btmvo 1, witness-qhyug 1, witness-rpqmx 10], inaccurate: [edge/one_special 7 1300, edge/ordinary 161 2700, edge/small_integers 683 1800, long/ordinary 119 2600, long/small_integers 339 2600, many_axes/ordinary 1228 2300, medium/landmarks 84 2.9e4, medium/large_mean 27 1.6e4, medium/log_uniform 181 2800, medium/moderate_magnitudes 37 1700, medium/one_sign 7 1.5e4, medium/random_bits 193 8.7e4, medium/whole_domain 102 2500, tile/ordinary 78 1500, witness-iulen 1 560]}
  boxcox1p float32 grad+vmap: {inputs: urravqig, cases: 44, machine: mawc, ulps: [3, 4.3e4], wrong NaN: [edge/small_integers 34, long/ordinary 12, medium/landmarks 6, medium/log_uniform 2, medium/specials 2, small/log_uniform 2], wrong infinity: [edge/small_integers 39, long/ordinary 16, many_axes/ramp 54, medium/before_overflow 483, medium/breakpoints 3, medium/dense_sweep 933, medium/halves 57, medium/log_uniform 50, medium/moderate_magnitudes 16, medium/specials 36, medium/whole_domain 88], inaccurate: [long/one_special 4 2.6e4, long/small_integers 147 2.4e4, many_axes/ordinary 2 23, medium/before_overflow 3196 2100, medium/breakpoints 114 4.4e4, medium/dense_sweep 1269 850, medium/halves 935 2500, medium/landmarks 1532 2e4, medium/log_uniform 2799 1800, medium/moderate_magnitudes 292 2300, medium/one_sign 56 1, medium/one_special 2035 3.8e4, medium/ramp 4549 2100, medium/random_bits 47 190, medium/sparse 857 8.7e4, medium/specials 188 1800, medium/whole_domain 2440 2600, small/small_integers 1 2.3e4]}
  boxcox1p float32 jit: {inputs: rkjbttel, cases: 46, machine: mawc, witnesses: [spxoo, zlnsd], ulps: [2.2, 58], wrong NaN: [witness-spxoo 1], wrong infinity: [many_axes/ramp 33, medium/moderate_magnitudes 3, medium/ramp 1, medium/small_integers 1], inaccurate: [edge/small_integers 1 5.7e4, medium/landmarks 3 4.9e4, medium/log_uniform 151 4.9e4, medium/one_sign 1 4.2e4, medium/specials 30 5.7e4, witness-zlnsd 1 4.9e4]}
  boxcox1p float32 layout: {inputs: cofwwrkk, cases: 45, machine: mawc, witnesses: [esxiu], ulps: [3.3, 65], skipped: [witness-esxiu], wrong NaN: [large/one_special 699, medium/breakpoints 36, medium/specials 13], wrong infinity: [empty/ordinary 33, large/one_special 256, medium/moderate_magnitudes 1, medium/ramp 12], inaccurate: [edge/one_special 16 5.9e4, large/one_special 1188 6e4, medium/landmarks 3 5.9e4, medium/log_uniform 8 4.9e4, medium/random_bits 75 4.9e4, medium/specials 32 5.7e4, scalar/small_integers 12 5.7e4, scalar/specials 30 5.7e4, small/log_uniform 3 4.9e4, tile/small_integers 492 5.7e4]}
  boxcox1p float32 sharded: {inputs: ejjuclrm, cases: 44, machine: mawc, ulps: [3.8, 93], wrong NaN: [many_axes/ramp 1, medium/one_special 176, medium/specials 75], wrong infinity: [long/one_special 2, medium/halves 6, scalar/small_integers 2, tile/small_integers 4], inaccurate: [medium/log_uniform 150 4.9e4, medium/one_special 1 1.2e4, medium/specials 28 1.5e4, scalar/small_integers 2 5.7e4, scalar/specials 41 5.7e4, small/log_uniform 12 4.9e4]}
  boxcox1p float32 vmap: {inputs: rmdmgqsx, cases: 44, machine: mawc, ulps: [4.5, 85], wrong NaN: [medium/before_overflow 726, medium/breakpoints 43, medium/log_uniform 2, medium/random_bits 5, medium/small_integers 17], wrong infinity: [long/one_special 30, many_axes/ramp 1, medium/ramp 1, medium/random_bits 1, medium/whole_domain 3, tile/small_integers 8], inaccurate: [medium/log_uniform 84 4.9e4, medium/random_bits 110 4.9e4, small/log_uniform 4 4.9e4, small/ordinary 17 6e4]}
  boxcox1p float64 jit: {inputs: fqkohrru, cases: 44, machine: mawc, ulps: [1, 400], wrong infinity: [large/small_integers 172, long/one_special 4, medium/near_one 1], inaccurate: [large/small_integers 424 2.9e13, medium/random_bits 9 2.6e13, medium/specials 12 2.4e13, small/log_uniform 6 2.5e13]}
  broadcast_arrays float32 grad: {inputs: qgpcrdce, cases: 44, ulps: [0, 0]}
  broadcast_arrays float32 jit: {inputs: qcunrjcj, cases: 44, ulps: [0, 0]}
  broadcast_in_dim bfloat16 jit: {inputs: jntbrqsz, cases: 44, ulps: [0, 0]}
  broadcast_in_dim bool jit: {inputs: vcafaslt, cases: 33}
  broadcast_in_dim complex128 jit: {inputs: porossyw, cases: 44, ulps: [0, 0]}
  broadcast_in_dim complex64 jit: {inputs: dspnvshu, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float16 jit: {inputs: auaoveqj, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 const: {inputs: uluzrvdr, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 donate: {inputs: dihamdvm, cases: 44, skipped: [all]}
  broadcast_in_dim float32 eager: {inputs: prezfgqi, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 grad: {inputs: wjebcpsg, cases: 44, ulps: [0, 4.2]}
  broadcast_in_dim float32 grad+vmap: {inputs: ueohdqeu, cases: 44, ulps: [0, 1]}
  broadcast_in_dim float32 jit: {inputs: rabdxqlc, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 layout: {inputs: rsokslmw, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 sharded: {inputs: diajobbu, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float32 vmap: {inputs: zlyjqxjt, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float64 jit: {inputs: bhrefvfh, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float8_e4m3fn jit: {inputs: ugmgvulf, cases: 44, ulps: [0, 0]}
  broadcast_in_dim float8_e5m2 jit: {inputs: tymufnbu, cases: 44, ulps: [0, 0]}
  broadcast_in_dim int16 jit: {inputs: vjejtqwy, cases: 33}
  broadcast_in_dim int32 jit: {inputs: zxvfsvcj, cases: 33}
  broadcast_in_dim int64 jit: {inputs: vlvhwfvl, cases: 33}
  broadcast_in_dim int8 jit: {inputs: iezgjsld, cases: 33}
  broadcast_in_dim uint16 jit: {inputs: vpegkjjm, cases: 33}
  broadcast_in_dim uint32 jit: {inputs: kgontrro, cases: 33}
  broadcast_in_dim uint64 jit: {inputs: jygbopas, cases: 33}
  broadcast_in_dim uint8 jit: {inputs: losrvwfc, cases: 33}
  broadcast_to float32 grad: {inputs: yekidyjs, cases: 44, ulps: [0, 0]}
  broadcast_to float32 jit: {inputs: wulgdigv, cases: 44, ulps: [0, 0]}
  cast bfloat16 jit: {inputs: thtowaey, cases: 68, ulps: [0, 0]}
  cast bool jit: {inputs: kpldpjuk, cases: 57, ulps: [0, 0]}
  cast float16 jit: {inputs: agnpogpu, cases: 68, ulps: [0, 0]}
  cast float32 const: {inputs: zxbgenap, cases: 69, ulps: [0, 0]}
  cast float32 donate: {inputs: xrbphdyy, cases: 69, ulps: [0, 0], skipped: [edge2, empty, example1, large, long, many_axes, medium, medium5, scalar, small, small3, small4, small6, small7, tile]}
  cast float32 eager: {inputs: ajaqumud, cases: 69, ulps: [0, 0]}
  cast float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast float32 jit: {inputs: qoyzsshd, cases: 69, ulps: [0, 0]}
  cast float32 layout: {inputs: qqbsqgdq, cases: 68, ulps: [0, 0]}
  cast float32 sharded: {inputs: pbltwzsm, cases: 73, ulps: [0, 0]}
  cast float32 vmap: {inputs: oknletil, cases: 73, ulps: [0, 0]}
  cast float64 jit: {inputs: sznnpvog, cases: 68, ulps: [0, 0]}
  cast int16 jit: {inputs: bkutekqa, cases: 57, ulps: [0, 0]}
  cast int32 jit: {inputs: gwaibuvt, cases: 61, ulps: [0, 0]}
  cast int64 jit: {inputs: rgxodvgr, cases: 58, ulps: [0, 0]}
  cast int8 jit: {inputs: grhnbtfv, cases: 57, ulps: [0, 0]}
  cast uint16 jit: {inputs: vzwtauut, cases: 57, ulps: [0, 0]}
  cast uint32 jit: {inputs: iodoubnr, cases: 57, ulps: [0, 0]}
  cast uint64 jit: {inputs: vexqxpfl, cases: 57, ulps: [0, 0]}
  cast uint8 jit: {inputs: nhdshehi, cases: 57, ulps: [0, 0]}
  cast_from_4_bits float4_e2m1fn jit: {inputs: kqkraepr, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [long/one_sign 90 2.1e9, long/one_special 37 2.1e9, small/log_uniform 4 120, small/one_special 1 120, small/small_integers 2 120, small/specials 3 120, small/ties 6 120]}
  cast_from_4_bits int4 jit: {inputs: uvsioatu, cases: 34, ulps: [0, 0]}
  cast_from_4_bits uint4 jit: {inputs: zbrdoouq, cases: 37, ulps: [0, 0]}
  cast_from_complex complex128 jit: {inputs: eieomeqq, cases: 44, ulps: [0, 0]}
  cast_from_complex complex64 jit: {inputs: tndbhyew, cases: 44, ulps: [0, 0]}
  cast_from_float8 float8_e4m3fn jit: {inputs: qgnbtevb, cases: 44, ulps: [0, 0]}
  cast_from_float8 float8_e5m2 jit: {inputs: ruyxaztf, cases: 44, ulps: [0, 0]}
  cast_through_float float32 const: {inputs: haymqwhr, cases: 44, ulps: [0, 0]}
  cast_through_float float32 donate: {inputs: tiamltfd, cases: 44, ulps: [0, 0]}
  cast_through_float float32 eager: {inputs: srtwypvd, cases: 44, ulps: [0, 0]}
  cast_through_float float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast_through_float float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast_through_float float32 jit: {inputs: gkupxhcx, cases: 44, ulps: [0, 0]}
  cast_through_float float32 layout: {inputs: kaqukigr, cases: 44, ulps: [0, 0]}
  cast_through_float float32 sharded: {inputs: dqeufnqm, cases: 44, ulps: [0, 0]}
  cast_through_float float32 vmap: {inputs: ylbvdsyz, cases: 44, ulps: [0, 0]}
  cast_through_float float64 jit: {inputs: lcxyksru, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [large/one_special 4 4.4e12, tile/ordinary 1 3.5e13]}
  cast_through_integer int16 jit: {inputs: kzbmvtdp, cases: 41, ulps: [0, 0]}
  cast_through_integer int32 jit: {inputs: klnpybsg, cases: 41, ulps: [0, 0]}
  cast_through_integer int64 jit: {inputs: ddhaoubt, cases: 45, ulps: [0, 0]}
  cast_through_integer int8 jit: {inputs: cnfjvorx, cases: 45, ulps: [0, 0]}
  cast_through_integer uint16 jit: {inputs: wlnzrxej, cases: 45, ulps: [0, 0]}
  cast_through_integer uint32 jit: {inputs: lcgzvgza, cases: 41, ulps: [0, 0]}
  cast_through_integer uint64 jit: {inputs: fxrxjthq, cases: 41, ulps: [0, 0]}
  cast_through_integer uint8 jit: {inputs: pbvuvann, cases: 45, ulps: [0, 0]}
  cast_to_4_bits float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast_to_4_bits float32 jit: {inputs: iwkexbbs, cases: 44, ulps: [0, 0]}
  cast_to_complex bfloat16 jit: {inputs: tmpeodrs, cases: 44, ulps: [0, 0]}
  cast_to_complex bool jit: {inputs: owiswtea, cases: 33, ulps: [0, 0]}
  cast_to_complex complex128 jit: {inputs: caqxlxcp, cases: 44, ulps: [0, 0]}
  cast_to_complex complex64 jit: {inputs: tzukbaxb, cases: 44, ulps: [0, 0]}
  cast_to_complex float16 jit: {inputs: cjechdnj, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 const: {inputs: zbtkpzkj, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 donate: {inputs: atiaqlns, cases: 44, skipped: [all]}
  cast_to_complex float32 eager: {inputs: udclfbfh, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 grad: {inputs: ujedfcwn, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 grad+vmap: {inputs: fpmdiszp, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 jit: {inputs: cercwcpk, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 layout: {inputs: gnrxyfkx, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 sharded: {inputs: ajrrufjd, cases: 44, ulps: [0, 0]}
  cast_to_complex float32 vmap: {inputs: jicbvdsi, cases: 44, ulps: [0, 0]}
  cast_to_complex float64 jit: {inputs: vsnbfsqv, cases: 44, ulps: [0, 0]}
  cast_to_complex int16 jit: {inputs: fduaemhh, cases: 33, ulps: [0, 0]}
  cast_to_complex int32 jit: {inputs: cqltmiih, cases: 33, ulps: [0, 0]}
  cast_to_complex int64 jit: {inputs: nmcveooi, cases: 33, ulps: [0, 0]}
  cast_to_complex int8 jit: {inputs: leoyxmsc, cases: 33, ulps: [0, 0]}
  cast_to_complex uint16 jit: {inputs: sashfuua, cases: 33, ulps: [0, 0]}
  cast_to_complex uint32 jit: {inputs: ftnuonid, cases: 33, ulps: [0, 0]}
  cast_to_complex uint64 jit: {inputs: gfzhltda, cases: 33, ulps: [0, 0]}
  cast_to_complex uint8 jit: {inputs: qugcdjzo, cases: 33, ulps: [0, 0]}
  cast_to_float8 bfloat16 jit: {inputs: irkvalgx, cases: 44, ulps: [0, 0]}
  cast_to_float8 float16 jit: {inputs: ugeqbxqx, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 const: {inputs: bmhpuhdz, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 donate: {inputs: ginnyibv, cases: 44, skipped: [all]}
  cast_to_float8 float32 eager: {inputs: wuhjipgm, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast_to_float8 float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cast_to_float8 float32 jit: {inputs: prhrgkbf, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 layout: {inputs: xlfguifh, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 sharded: {inputs: mlwuwkcn, cases: 44, ulps: [0, 0]}
  cast_to_float8 float32 vmap: {inputs: bnjyeklv, cases: 44, ulps: [0, 0]}
  cast_to_float8 float64 jit: {inputs: yklawsuz, cases: 44, ulps: [0, 0]}
  cast_to_float8 float8_e4m3fn jit: {inputs: guqmzecl, cases: 44, ulps: [0, 0]}
  cast_to_float8 float8_e5m2 jit: {inputs: wajquimd, cases: 44, ulps: [0, 0]}
  cast_truncating bfloat16 jit: {inputs: bsaksssn, cases: 44, ulps: [0, 0]}
  cast_truncating float16 jit: {inputs: gklodgko, cases: 44, ulps: [0, 0]}
  cast_truncating float32 const: {inputs: wjosmnwo, cases: 44, ulps: [0, 0]}
  cast_truncating float32 donate: {inputs: kmuevuda, cases: 44, ulps: [0, 0]}
  cast_truncating float32 eager: {inputs: edqlcpbu, cases: 44, ulps: [0, 0]}
  cast_truncating float32 grad: {inputs: glgnudtd, cases: 44, ulps: [0, 0]}
  cast_truncating float32 grad+vmap: {inputs: esattuvm, cases: 44, ulps: [0, 0]}
  cast_truncating float32 jit: {inputs: dwoshzld, cases: 44, ulps: [0, 0]}
  cast_truncating float32 layout: {inputs: olapnntd, cases: 44, ulps: [0, 0]}
  cast_truncating float32 sharded: {inputs: gmzuebqm, cases: 44, ulps: [0, 0]}
  cast_truncating float32 vmap: {inputs: qdqduysw, cases: 44, ulps: [0, 0]}
  cast_truncating float64 jit: {inputs: jtcpsdkg, cases: 44, ulps: [0, 0]}
  cauchy_cdf float32 grad: {inputs: uvpxvpoo, cases: 44, ulps: [2.6, 4.5]}
  cauchy_cdf float32 jit: {inputs: wccgycwk, cases: 44, machine: mawc, ulps: [2.7, 350], inaccurate: [large/one_special 2 3.6, long/one_sign 1 60, long/ordinary 34 1400, long/small_integers 3 7.6, medium/halves 10 670, medium/landmarks 84 2.2e36, medium/log_uniform 151 2.2e36, medium/moderate_magnitudes 81 1.4e7, medium/random_bits 121 2.2e36, medium/specials 66 2.2e36, scalar/one_special 1 1.9e32, small/log_uniform 3 2.5e25, small/specials 3 2.2e36, tile/ordinary 13 9.8, tile/small_integers 2 18]}
  cauchy_isf float32 grad: {inputs: gbkdnefy, cases: 44, elements: 3198, machine: mawc, ulps: [9.5, 2600], inaccurate: [medium/before_overflow 1 3.5, medium/breakpoints 23 5200, medium/log_uniform 12 5.5e4, medium/moderate_magnitudes 55 5.2e4, medium/near_one 27 17, medium/one_magnitude 103 1.2e4, medium/random_bits 14 3.4e4, medium/specials 9 5200], excused: [medium/landmarks 110, medium/large_mean 110]}
  cauchy_isf float32 jit: {inputs: aseduijd, cases: 44, machine: mawc, ulps: [8.4, 59], wrong infinity: [edge/one_special 1, edge/small_integers 17, large/one_special 1, large/small_integers 87, long/small_integers 33, many_axes/ramp 4, medium/breakpoints 1, medium/halves 9, medium/one_magnitude 7, medium/ramp 19, medium/small_integers 19, medium/sparse 18, medium/specials 15, scalar/small_integers 1, small/one_special 1, small/small_integers 36, small/specials 25, tile/small_integers 1089], inaccurate: [edge/ordinary 1 1.6, long/one_special 1 4900, medium/breakpoints 2 4900, medium/landmarks 12 2.6e4, medium/large_mean 19 2.6e4, medium/log_uniform 13 2.6e4, medium/moderate_magnitudes 14 4.8e4, medium/near_one 2 14, medium/random_bits 12 2.6e4, small/log_uniform 25 4.2e4, small/specials 5 4900, tile/ordinary 1 1]}
  cauchy_logcdf float32 grad: {inputs: psehybae, cases: 44, elements: 639, machine: mawc, ulps: [2.5, 540], inaccurate: [edge/one_special 5 2.9, edge/small_integers 2 4.9, large/small_integers 3 5.3, long/small_integers 2 1.9, small/ties 1 4.3], excused: [long/one_special 23, medium/moderate_magnitudes 1]}
  cauchy_logcdf float32 jit: {inputs: kuffadnv, cases: 44, elements: 5281, machine: mawc, ulps: [5.8, 450], wrong infinity: [medium/one_special 1, medium/specials 2], inaccurate: [edge/one_special 1 6.9e4, large/one_special 4 9.1, long/small_integers 2 2.1, medium/before_overflow 16 5.1e4, medium/landmarks 6 1.9e4, medium/log_uniform 3 6.7e4, medium/moderate_magnitudes 4 1.9e4, medium/one_magnitude 6 2.4, medium/ordinary 4 3.6, medium/ramp 16 1900, medium/random_bits 7 6.7e4, medium/small_integers 10 160, medium/sparse 3 5, medium/specials 2 6.7e4, small/log_uniform 6 6.3e4, small/one_special 6 6.9e4, small/small_integers 2 3.4, small/specials 9 6.9e4, tile/ordinary 296 7.8, tile/small_integers 66 5.9], excused: [long/one_special 1]}
  cauchy_logpdf float32 grad: {inputs: bncwqiir, cases: 44, ulps: [2.1, 2000]}
  cauchy_logpdf float32 jit: {inputs: slvqzbpv, cases: 44, ulps: [0.98, 71]}
  cauchy_logsf float32 grad: {inputs: exnzenof, cases: 44, elements: 10826, machine: mawc, ulps: [3.2, 92], inaccurate: [large/small_integers 6 6.7, medium/before_overflow 194 770, medium/large_mean 17 2400, medium/log_uniform 1 1.5, medium/near_one 17 3.1, medium/one_magnitude 20 9.4, medium/small_integers 56 8.6, small/small_integers 1 1.3, small/ties 1 7.5, tile/ordinary 172 7.2, tile/small_integers 16 6.1], excused: [large/one_special 1, medium/one_special 408, medium/random_bits 408, medium/specials 408, scalar/one_special 1]}
  cauchy_logsf float32 jit: {inputs: yggpagdk, cases: 46, elements: 5058, machine: mawc, witnesses: [dzint, qifyh], ulps: [5.2, 75], wrong infinity: [medium/breakpoints 6, medium/specials 12, witness-dzint 1], inaccurate: [edge/small_integers 29 4.2, large/small_integers 74 20, long/one_sign 1 1.3, long/small_integers 63 190, medium/before_overflow 25 24, medium/breakpoints 17 6.9e4, medium/halves 61 140, medium/landmarks 38 4.7e4, medium/large_mean 40 1.7, medium/log_uniform 60 6.9e4, medium/moderate_magnitudes 60 7.6e4, medium/one_magnitude 67 15, medium/one_special 7 5.2, medium/ordinary 1 1.7, medium/random_bits 95 6.9e4, medium/small_integers 8 8.1, medium/specials 18 6.8e4, medium/ties 148 390, small/log_uniform 5 7e4, small/one_special 1 6.9e4, tile/small_integers 1 18, witness-qifyh 1 16], excused: [edge/one_special 62]}
  cauchy_pdf float32 grad: {inputs: cxyaapoh, cases: 44, ulps: [6.3, 85]}
  cauchy_pdf float32 jit: {inputs: hqkuskdx, cases: 44, ulps: [6, 44]}
  cauchy_ppf float32 grad: {inputs: mnucissu, cases: 44, elements: 1849, machine: mawc, ulps: [15, 1e4], inaccurate: [medium/breakpoints 9 4200, medium/landmarks 5 2.2e4, medium/log_uniform 14 3.4e4, medium/moderate_magnitudes 21 3.5e4, medium/random_bits 10 2.2e4, medium/specials 5 4400, small/log_uniform 1 100], excused: [medium/large_mean 33, scalar/one_special 1, small/specials 3]}
  cauchy_ppf float32 jit: {inputs: wtddlamd, cases: 44, machine: mawc, ulps: [20, 650], wrong infinity: [edge/small_integers 15, large/small_integers 108, long/one_special 1, long/small_integers 23, many_axes/ramp 8, medium/breakpoints 15, medium/halves 231, medium/one_special 1, medium/ramp 429, medium/small_integers 429, medium/sparse 426, medium/specials 255, scalar/small_integers 1, scalar/specials 1, small/one_special 66, small/small_integers 66, small/specials 66, tile/small_integers 33], inaccurate: [medium/breakpoints 85 4600, medium/dense_sweep 1 1.8, medium/landmarks 212 2.1e4, medium/log_uniform 294 3.2e4, medium/moderate_magnitudes 226 4.7e4, medium/near_one 21 45, medium/one_magnitude 16 13, medium/random_bits 326 4.4e4, medium/specials 39 4000, small/log_uniform 66 2.1e4]}
  cauchy_sf float32 grad: {inputs: admssdrl, cases: 44, ulps: [1.7, 5.1]}
  cauchy_sf float32 jit: {inputs: asifwrpy, cases: 44, machine: mawc, ulps: [6.1, 410], inaccurate: [edge/ordinary 3 7.8, many_axes/ordinary 7 95, medium/breakpoints 14 3.4, medium/halves 4 510, medium/landmarks 30 8.7e4, medium/log_uniform 16 1300, medium/one_magnitude 7 23, medium/one_special 21 8.9, medium/ramp 35 14, medium/random_bits 30 1.1e23, medium/small_integers 1 2, medium/specials 65 2.2e36, medium/ties 12 12, small/log_uniform 3 5.6e32, small/small_integers 2 2, small/specials 1 9.2e34, tile/ordinary 1 1.5, tile/small_integers 47 25]}
  causal_attention float32 grad: {inputs: pvugypem, cases: 40, elements: 1474560, ulps: [8.9, 7.9e4], excused: [edge/one_special 1, edge/small_integers 962, medium/before_overflow 195, medium/dense_sweep 1216, medium/ramp 2912, medium/whole_domain 323, small/log_uniform 15, small/one_special 3485, small/specials 47]}
  causal_attention float32 jit: {inputs: wcnvmqer, cases: 40, elements: 1941504, ulps: [5.3, 220], excused: [empty/ordinary 5, large/small_integers 1, many_axes/ramp 92, medium/breakpoints 8, medium/landmarks 6, medium/one_magnitude 65365, medium/random_bits 17, medium/whole_domain 1, scalar/specials 5, small/log_uniform 30, small/ordinary 3, small/specials 10, tile/small_integers 6513]}
  cbrt bfloat16 jit: {inputs: tgckrkpm, cases: 44, elements: 263680, machine: mawc, ulps: [0, 0], inaccurate: [medium/breakpoints 73 46, medium/landmarks 33 57, medium/log_uniform 72 57, medium/random_bits 9 52, medium/specials 186 46, small/log_uniform 1 39, small/specials 1 46]}
  cbrt float16 jit: {inputs: xkogsiiw, cases: 44, elements: 266141, ulps: [0, 0.5]}
  cbrt float32 const: {inputs: mubtggyl, cases: 44, machine: mawc, ulps: [0.75, 0.91], inaccurate: [medium/breakpoints 31 1.2e6, medium/landmarks 13 1e6, medium/log_uniform 61 1.2e6, medium/random_bits 6 9.8e5, medium/specials 55 9.6e5, small/log_uniform 3 8e5, small/specials 4 9.6e5]}
  cbrt float32 donate: {inputs: laymgufz, cases: 44, machine: mawc, ulps: [0.73, 0.92], inaccurate: [medium/breakpoints 22 1.2e6, medium/landmarks 3 1e6, medium/log_uniform 39 1.1e6, medium/specials 37 9.6e5, small/log_uniform 2 9.3e5, small/specials 1 3.2e5]}
  cbrt float32 eager: {inputs: qurovzxq, cases: 44, machine: mawc, ulps: [0.71, 0.93], inaccurate: [medium/breakpoints 10 1.2e6, medium/landmarks 10 1e6, medium/log_uniform 39 1.2e6, medium/random_bits 3 8.9e5, medium/specials 34 9.6e5, small/log_uniform 1 6e5]}
  cbrt float32 grad: {inputs: yuxqvzew, cases: 44, ulps: [2.6, 3.9]}
  cbrt float32 grad+vmap: {inputs: miadjirq, cases: 44, ulps: [3.3, 4.3]}
  cbrt float32 jit: {inputs: hmktqbje, cases: 45, machine: mawc, witnesses: [moras], ulps: [0.7, 0.92], inaccurate: [medium/breakpoints 55 1.2e6, medium/landmarks 26 1e6, medium/log_uniform 122 1.2e6, medium/random_bits 6 9.7e5, medium/specials 136 9.6e5, small/log_uniform 5 1e6, small/specials 5 9.6e5, witness-moras 1 9.7e5]}
  cbrt float32 layout: {inputs: doghgtgo, cases: 44, machine: mawc, ulps: [0.75, 0.95], inaccurate: [medium/breakpoints 27 1.2e6, medium/landmarks 13 1e6, medium/log_uniform 68 1.1e6, medium/random_bits 2 1e6, medium/specials 68 9.6e5, scalar/specials 1060 9.6e5, small/log_uniform 19 1e6, small/specials 19 9.6e5]}
  cbrt float32 sharded: {inputs: vjolppwf, cases: 44, machine: mawc, ulps: [0.78, 0.94], inaccurate: [medium/breakpoints 26 1.2e6, medium/landmarks 21 1e6, medium/log_uniform 64 1.2e6, medium/random_bits 2 8.2e5, medium/specials 70 9.6e5, scalar/specials 351 9.6e5, small/log_uniform 1 8.1e5, small/specials 1 3.2e5]}
  cbrt float32 vmap: {inputs: vwnnrybo, cases: 44, machine: mawc, ulps: [0.71, 0.92], inaccurate: [medium/breakpoints 176 1.2e6, medium/landmarks 107 1e6, medium/log_uniform 471 1.2e6, medium/random_bits 21 9.8e5, medium/specials 461 9.6e5]}
  cbrt float64 jit: {inputs: botijsjp, cases: 44, ulps: [2.2, 3]}
  ceil bfloat16 jit: {inputs: dztshrxu, cases: 44, ulps: [0, 0]}
  ceil float16 jit: {inputs: kfphvidu, cases: 44, ulps: [0, 0]}
  ceil float32 const: {inputs: njvgyrvj, cases: 45, ulps: [0, 0]}
  ceil float32 donate: {inputs: jyvcogdd, cases: 45, ulps: [0, 0]}
  ceil float32 eager: {inputs: rmwyjyki, cases: 45, ulps: [0, 0]}
  ceil float32 grad: {inputs: bnojstic, cases: 45, ulps: [0, 0]}
  ceil float32 grad+vmap: {inputs: tuwsumcc, cases: 45, ulps: [0, 0]}
  ceil float32 jit: {inputs: wbjqoljs, cases: 45, ulps: [0, 0]}
  ceil float32 layout: {inputs: mrxxgcro, cases: 44, ulps: [0, 0]}
  ceil float32 sharded: {inputs: gippfdye, cases: 45, ulps: [0, 0]}
  ceil float32 vmap: {inputs: eisjvuco, cases: 45, ulps: [0, 0]}
  ceil float64 jit: {inputs: uscilgzi, cases: 44, ulps: [0, 0]}
  ceil int16 jit: {inputs: fmcntpgi, cases: 33}
  ceil int32 jit: {inputs: oabexynd, cases: 33}
  ceil int64 jit: {inputs: lzafsvzp, cases: 33}
  ceil int8 jit: {inputs: guxaahio, cases: 33}
  ceil uint16 jit: {inputs: esumukde, cases: 33}
  ceil uint32 jit: {inputs: hhvfzfqk, cases: 33}
  ceil uint64 jit: {inputs: sxazfucf, cases: 33}
  ceil uint8 jit: {inputs: ljoougxi, cases: 33}
  celu bfloat16 jit: {inputs: lratkdml, cases: 44, ulps: [0, 2]}
  celu float16 jit: {inputs: ismzknya, cases: 44, ulps: [0.87, 2]}
  celu float32 const: {inputs: yfxtwakd, cases: 44, ulps: [0, 2]}
  celu float32 donate: {inputs: wazpgoaa, cases: 44, ulps: [1, 4.4]}
  celu float32 eager: {inputs: uinzzuxx, cases: 44, ulps: [0.79, 4.8]}
  celu float32 grad: {inputs: yldgbdoo, cases: 45, machine: mawc, witnesses: [zildm], ulps: [1.1, 920], inaccurate: [edge/one_special 28 79, edge/ordinary 38 77, large/one_special 1803 2900, long/one_special 211 3000, many_axes/ordinary 16 2500, medium/dense_sweep 322 3400, medium/halves 418 2900, medium/landmarks 68 2400, medium/log_uniform 4 2900, medium/moderate_magnitudes 39 2800, medium/random_bits 9 2500, medium/ties 783 1700, medium/whole_domain 123 3300, witness-zildm 1 2600]}
  celu float32 grad+vmap: {inputs: vntnodsa, cases: 44, machine: mawc, ulps: [2.3, 480], inaccurate: [edge/one_special 115 3100, large/small_integers 6750 2.4, long/ordinary 481 3300, medium/dense_sweep 376 3000, medium/landmarks 70 2800, medium/log_uniform 3 3300, medium/moderate_magnitudes 39 2900, medium/random_bits 3 3000, medium/whole_domain 144 3300, small/log_uniform 2 2400, small/one_special 64 3300, tile/ordinary 19614 3400]}
  celu float32 jit: {inputs: kwdzdtkf, cases: 44, ulps: [0, 4.4]}
  celu float32 layout: {inputs: jzygonsg, cases: 44, ulps: [1.1, 4.6]}
  celu float32 sharded: {inputs: suhdcgqk, cases: 44, ulps: [1.1, 4.9]}
  celu float32 vmap: {inputs: kuztqeld, cases: 44, ulps: [0, 4.8]}
  celu float64 jit: {inputs: dbaevvpe, cases: 44, ulps: [1, 3.6]}
  chi2_cdf float32 grad: {inputs: ujglndhh, cases: 44, ulps: [23, 2600], skipped: [long]}
  chi2_cdf float32 jit: {inputs: bdjnvqxr, cases: 44, ulps: [16, 490]}
  chi2_logcdf float32 grad: {inputs: vkvreqqr, cases: 44, ulps: [22, 3400], skipped: [small]}
  chi2_logcdf float32 jit: {inputs: fmjvcgkp, cases: 44, machine: mawc, ulps: [74, 1100], inaccurate: [edge/one_special 2 64, edge/ordinary 3 14, edge/small_integers 5 12, large/small_integers 3 10, long/one_sign 6 1100, long/ordinary 1 780, long/small_integers 2 6.3, many_axes/ordinary 2 2.1, medium/breakpoints 8 460, medium/landmarks 15 2900, medium/moderate_magnitudes 3 3400, medium/one_magnitude 5 620, medium/one_sign 3 540, medium/one_special 5 180, medium/ordinary 14 3900, medium/random_bits 6 3000, medium/small_integers 16 100, medium/sparse 5 650, medium/ties 58 3.4, medium/whole_domain 14 2000, small/one_special 4 120, small/specials 16 3200, small/ties 1 8.3]}
  chi2_logpdf float32 grad: {inputs: qeclfixx, cases: 44, ulps: [1.4, 44]}
  chi2_logpdf float32 jit: {inputs: vjgysvwf, cases: 44, machine: mawc, ulps: [9.7, 9500], wrong NaN: [small/specials 2]}
  chi2_logsf float32 grad: {inputs: sfkjnpop, cases: 44, machine: mawc, ulps: [65, 1400], skipped: [large, long], inaccurate: [medium/before_overflow 57 11, medium/log_uniform 5 4.5]}
  chi2_logsf float32 jit: {inputs: qalectpa, cases: 44, machine: mawc, ulps: [0.35, 7.8e4], inaccurate: [large/small_integers 6 7.9, long/one_special 9 2700, long/ordinary 13 1600, long/small_integers 1 7.8, medium/moderate_magnitudes 1 200, medium/one_special 1 900, small/one_special 5 220, small/small_integers 19 5.5, tile/ordinary 2 1.7, tile/small_integers 69 17]}
  chi2_pdf float32 grad: {inputs: kbpvidtq, cases: 44, ulps: [5.2, 290]}
  chi2_pdf float32 jit: {inputs: rapmgoud, cases: 44, machine: mawc, ulps: [20, 3000], wrong NaN: [medium/specials 14, small/specials 4]}
  chi2_sf float32 grad: {inputs: furkhgvr, cases: 44, ulps: [22, 1800], skipped: [many_axes, tile]}
  chi2_sf float32 jit: {inputs: itecjiqu, cases: 44, machine: mawc, ulps: [5.9, 230], inaccurate: [edge/one_special 1 1.5, edge/small_integers 1 20, large/small_integers 7 16, medium/ramp 158 24, tile/ordinary 8 24, tile/small_integers 9 18]}
  cholesky complex128 jit: {inputs: ubenoqju, cases: 44, ulps: [1.6, 27]}
  cholesky complex64 jit: {inputs: evpghmoc, cases: 44, ulps: [2.5, 24]}
  cholesky float32 const: {inputs: kyquwfdr, cases: 44, ulps: [2.3, 23]}
  cholesky float32 donate: {inputs: ggpglsrd, cases: 44, ulps: [1.5, 32]}
  cholesky float32 eager: {inputs: lhjozbva, cases: 44, ulps: [2.2, 46]}
  cholesky float32 grad: {inputs: zseufkqb, imports: blembmie, cases: 44, elements: 573372, ulps: [6.5, 260], excused: [medium/ramp 2]}
  cholesky float32 grad+vmap: {inputs: umlckslf, imports: blembmie, cases: 44, elements: 845620, ulps: [7.2, 180], excused: [medium/large_mean 1]}
  cholesky float32 jit: {inputs: cdhlaxrt, cases: 44, ulps: [1.4, 34]}
  cholesky float32 layout: {inputs: fwqjcyrr, cases: 44, ulps: [1.4, 24]}
  cholesky float32 sharded: {inputs: gvzwovaq, cases: 44, ulps: [1.5, 24]}
  cholesky float32 vmap: {inputs: lpuqsqgj, cases: 44, ulps: [4.2, 30]}
  cholesky float64 jit: {inputs: pklaxoxz, cases: 44, ulps: [0, 0]}
  cholesky_of_a_triangle float32 grad: {inputs: mtypmqmg, imports: blembmie, cases: 44, elements: 18047, machine: xbpv, ulps: [0.92, 8000], inaccurate: [edge/one_special 27 690, edge/ordinary 28 1300, edge/small_integers 28 290, large/one_special 464 2500, large/small_integers 465 3300, long/one_sign 251 460, long/one_special 252 2300, long/ordinary 253 1300, long/small_integers 252 1800, many_axes/ordinary 3 2000, many_axes/ramp 3 2000, medium/before_overflow 258 150, medium/breakpoints 197 2000, medium/dense_sweep 271 210, medium/halves 276 1800, medium/landmarks 276 2900, medium/large_mean 276 190, medium/log_uniform 106 500, medium/moderate_magnitudes 245 1300, medium/near_one 253 140, medium/one_magnitude 276 3800, medium/one_sign 270 450, medium/ordinary 275 3400, medium/ramp 246 540, medium/random_bits 177 990, medium/small_integers 275 4300, medium/specials 271 920, medium/ties 276 300, medium/whole_domain 276 2300, small/log_uniform 2 160, small/ordinary 6 4400, small/small_integers 6 290, small/ties 6 660, tile/ordinary 528 3700, tile/small_integers 525 4100]}
  cholesky_of_a_triangle float32 jit: {inputs: mntygwjn, cases: 41, ulps: [1.6, 30]}
  cholesky_solve complex128 jit: {inputs: aoesgznq, cases: 44, ulps: [8.6, 250]}
  cholesky_solve complex64 jit: {inputs: uevxrsjt, cases: 44, ulps: [4.9, 230]}
  cholesky_solve float32 const: {inputs: nvpexiao, cases: 44, ulps: [12, 360]}
  cholesky_solve float32 donate: {inputs: jmumjtgw, cases: 44, ulps: [11, 660]}
  cholesky_solve float32 eager: {inputs: mfxpdhnu, cases: 44, ulps: [11, 240]}
  cholesky_solve float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cholesky_solve float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  cholesky_solve float32 jit: {inputs: wvzdpidp, cases: 44, ulps: [4.4, 1600]}
  cholesky_solve float32 layout: {inputs: ywgmzkec, cases: 44, ulps: [12, 750]}
  cholesky_solve float32 sharded: {inputs: nagdpfpd, cases: 44, ulps: [20, 2300]}
  cholesky_solve float32 vmap: {inputs: dyccftsq, cases: 44, ulps: [11, 250]}
  cholesky_solve float64 jit: {inputs: hdcyhqbc, cases: 44, ulps: [13, 2900]}
  choose float32 grad: {inputs: creyvunn, cases: 44, ulps: [0, 0]}
  choose float32 jit: {inputs: qymszkmh, cases: 44, ulps: [0, 0]}
  circulant float32 grad: {inputs: dncwvstb, cases: 40, ulps: [0, 3.5]}
  circulant float32 jit: {inputs: ovlhyimk, cases: 39, ulps: [0, 0]}
  clamp bfloat16 jit: {inputs: oofrsoqp, cases: 44, ulps: [0, 0]}
  clamp float16 jit: {inputs: fdfpmtax, cases: 44, ulps: [0, 0]}
  clamp float32 const: {inputs: iwddeuye, cases: 45, ulps: [0, 0]}
  clamp float32 donate: {inputs: lltevzof, cases: 45, ulps: [0, 0], skipped: [tile]}
  clamp float32 eager: {inputs: whjymrhx, cases: 45, ulps: [0, 0]}
  clamp float32 grad: {inputs: uatufmsl, cases: 47, machine: mawc, witnesses: [cdwrg, fpgiq], ulps: [0, 0], inaccurate: [medium/breakpoints 11 5.6e4, medium/dense_sweep 10 5.6e4, medium/halves 82 5.6e4, medium/landmarks 50 5.6e4, medium/large_mean 420 5.6e4, medium/log_uniform 154 5.6e4, medium/moderate_magnitudes 7 5.6e4, medium/one_magnitude 55 5.6e4, medium/one_special 6 5.6e4, medium/ordinary 90 5.6e4, medium/random_bits 76 5.6e4, medium/small_integers 40 5.6e4, medium/specials 20 5.6e4, medium/whole_domain 136 5.6e4, witness-cdwrg 1 5.6e4, witness-fpgiq 1 4.3e4]}
  clamp float32 grad+vmap: {inputs: uommngyo, cases: 45, machine: mawc, ulps: [0, 0], inaccurate: [large/one_special 7 3.6e4, large/small_integers 27 3.6e4, many_axes/ordinary 191 6.2e4, many_axes/ramp 177 7.3e4, medium/before_overflow 1408 3.8e4, medium/breakpoints 817 3.8e4, medium/dense_sweep 748 3.4e4, medium/halves 117 5.6e4, medium/landmarks 461 3.8e4, medium/log_uniform 94 5.6e4, medium/moderate_magnitudes 955 3.8e4, medium/near_one 75 5.6e4, medium/one_magnitude 1 5.6e4, medium/one_special 106 5.6e4, medium/ordinary 12 5.6e4, medium/ramp 157 5.6e4, medium/random_bits 10 5.6e4, medium/small_integers 246 5.6e4, medium/sparse 826 3.8e4, medium/specials 79 5.6e4, medium/ties 734 3.8e4, medium/whole_domain 464 3.4e4]}
  clamp float32 jit: {inputs: gcmyxpze, cases: 45, ulps: [0, 0]}
  clamp float32 layout: {inputs: oygkrovs, cases: 44, ulps: [0, 0]}
  clamp float32 sharded: {inputs: unyvowuo, cases: 45, ulps: [0, 0]}
  clamp float32 vmap: {inputs: utaowjjt, cases: 45, ulps: [0, 0]}
  clamp float64 jit: {inputs: rmxwkxnr, cases: 44, ulps: [0, 0]}
  clamp float8_e4m3fn jit: {inputs: qmlzqifk, cases: 44, ulps: [0, 0]}
  clamp float8_e5m2 jit: {inputs: oyywhzch, cases: 44, ulps: [0, 0]}
  clamp int16 jit: {inputs: kglzevzq, cases: 33}
  clamp int32 jit: {inputs: uefnusnl, cases: 33}
  clamp int64 jit: {inputs: btxnzssd, cases: 33}
  clamp int8 jit: {inputs: ecjuycrq, cases: 33}
  clamp uint16 jit: {inputs: ctpjhtpk, cases: 33}
  clamp uint32 jit: {inputs: pkwtvqik, cases: 33}
  clamp uint64 jit: {inputs: mjwzwvsj, cases: 33}
  clamp uint8 jit: {inputs: nzkuoebp, cases: 33}
  clip float32 grad: {inputs: mumyxzmk, cases: 44, ulps: [0, 0]}
  clip float32 jit: {inputs: gnynysyg, cases: 44, ulps: [0, 0]}
  clz int16 jit: {inputs: httollrv, cases: 33}
  clz int32 jit: {inputs: iyfanjav, cases: 34}
  clz int64 jit: {inputs: gqnrtnzy, cases: 33}
  clz int8 jit: {inputs: yulvenoi, cases: 33}
  clz uint16 jit: {inputs: jdiozljj, cases: 33}
  clz uint32 jit: {inputs: qoajjdwj, cases: 33}
  clz uint64 jit: {inputs: fwajhkka, cases: 33}
  clz uint8 jit: {inputs: awunxmsd, cases: 33}
  column_stack float32 grad: {inputs: wcghyhew, cases: 44, ulps: [0, 0]}
  column_stack float32 jit: {inputs: jksfbvqr, cases: 44, ulps: [0, 0]}
  comb bfloat16 jit: {inputs: gguhifon, cases: 44, elements: 4562, machine: mawc, ulps: [0, 4.8], wrong NaN: [medium/breakpoints 7, medium/landmarks 1, medium/log_uniform 2, medium/random_bits 1, medium/specials 10, scalar/one_special 1], wrong infinity: [medium/breakpoints 4, medium/landmarks 10 4, medium/log_uniform 4, medium/random_bits 6 4], inaccurate: [medium/dense_sweep 27 4.7, medium/landmarks 7 1.3e4, medium/log_uniform 1 1.2, medium/moderate_magnitudes 1 2.4e5, medium/ramp 99 150, medium/random_bits 3 10, medium/whole_domain 2 7], excused: [edge/small_integers 1]}
  comb float16 jit: {inputs: cpzidcmk, cases: 44, elements: 1539, machine: mawc, ulps: [0, 25], wrong NaN: [edge/one_special 1, medium/log_uniform 1, medium/random_bits 1, medium/specials 1, small/specials 7], inaccurate: [long/small_integers 1 1.1, medium/moderate_magnitudes 2 100, small/log_uniform 12 1.1]}
  comb float32 const: {inputs: kqdkhmrh, cases: 44, machine: mawc, ulps: [0, 21], wrong NaN: [edge/one_special 1, large/one_special 2, medium/before_overflow 32, scalar/one_special 1, small/specials 1], inaccurate: [medium/whole_domain 2 2.3]}
  comb float32 donate: {inputs: qludjfbz, cases: 44, machine: mawc, ulps: [0, 120], wrong NaN: [edge/one_special 10, medium/breakpoints 6, medium/landmarks 2, medium/log_uniform 5, medium/random_bits 2, medium/specials 17, small/one_special 1], wrong infinity: [medium/breakpoints 3 940, medium/landmarks 10 470, medium/random_bits 6], inaccurate: [medium/breakpoints 7 2.5e4, medium/landmarks 5 1e4, medium/log_uniform 30 1.2e5, medium/moderate_magnitudes 27 8.9e4, medium/ramp 5 12, medium/random_bits 4 8.7e4, medium/whole_domain 1 1.8, small/log_uniform 1 8.7e4]}
  comb float32 eager: {inputs: axgubwgk, cases: 44, machine: mawc, ulps: [4, 460], wrong NaN: [medium/before_overflow 33, medium/breakpoints 2, medium/one_special 1, medium/specials 2, small/one_special 5, small/specials 9], wrong infinity: [medium/log_uniform 9, medium/random_bits 6 380, small/log_uniform 1]}
  comb float32 grad: {inputs: lcfocknf, cases: 46, elements: 3255, machine: mawc, witnesses: [aktfp, ubcju], ulps: [0, 7900], wrong NaN: [medium/one_special 73, small/one_special 1, witness-aktfp 1], wrong infinity: [witness-ubcju 1], excused: [medium/breakpoints 2, medium/near_one 5, medium/specials 3]}
  comb float32 grad+vmap: {inputs: omjlvpbi, cases: 45, machine: mawc, witnesses: [xnbgf], ulps: [3, 2.6e4], wrong NaN: [medium/breakpoints 21, medium/landmarks 2, medium/specials 45], inaccurate: [medium/dense_sweep 16 3.2e37, medium/log_uniform 12 5.6e38, medium/moderate_magnitudes 1 2e14, medium/sparse 2 8.2e35, witness-xnbgf 1 2.3e38]}
  comb float32 jit: {inputs: brpzfuhj, cases: 45, machine: mawc, witnesses: [gwkvk, udjlb, udpql], ulps: [4, 190], wrong NaN: [large/one_special 1, medium/one_special 60, scalar/specials 1, small/specials 7, witness-udpql 1], wrong infinity: [medium/log_uniform 30 420, witness-udjlb 1], inaccurate: [medium/large_mean 5 5.9, medium/log_uniform 5 2.9e4, medium/whole_domain 4 1.4, witness-gwkvk 1 55]}
  comb float32 layout: {inputs: kwywttbi, cases: 44, machine: mawc, ulps: [4, 930], wrong NaN: [medium/one_special 62, scalar/one_special 1, scalar/specials 3, small/specials 1], inaccurate: [medium/one_magnitude 62 9.4]}
  comb float32 sharded: {inputs: zpfxvssz, cases: 44, machine: mawc, ulps: [0, 66], wrong NaN: [edge/one_special 1, scalar/one_special 1], wrong infinity: [medium/log_uniform 23 830], inaccurate: [medium/log_uniform 9 2.2e4, medium/one_magnitude 10 1800, small/log_uniform 1 4300]}
  comb float32 vmap: {inputs: bznwjqha, cases: 44, machine: mawc, ulps: [4, 730], wrong NaN: [edge/one_special 1, medium/specials 2, scalar/one_special 1, small/specials 2], wrong infinity: [medium/log_uniform 1, medium/random_bits 2, small/log_uniform 2 650], inaccurate: [medium/halves 1 1.3, medium/moderate_magnitudes 4 1.9e4, medium/whole_domain 1 2.1, small/log_uniform 3 8700]}
  comb float64 jit: {inputs: ubtpdjwl, cases: 44, machine: mawc, ulps: [0, 3400], wrong NaN: [medium/breakpoints 2, medium/landmarks 3, medium/one_special 1, medium/specials 9, small/specials 1], wrong infinity: [medium/landmarks 1, medium/log_uniform 7], inaccurate: [medium/landmarks 6 8.7e27, medium/log_uniform 5 6.7e11, medium/moderate_magnitudes 2 8.7e11, medium/ramp 4 1.7]}
  companion float32 grad: {inputs: ljyjcdjt, cases: 42, ulps: [0.33, 3.6]}
  companion float32 jit: {inputs: woahnmqd, cases: 38, ulps: [0, 0.93]}
  complex float32 const: {inputs: ucbdvkhq, cases: 45, ulps: [0, 0]}
  complex float32 donate: {inputs: cprqblrr, cases: 45, skipped: [all]}
  complex float32 eager: {inputs: yxsczkbc, cases: 45, ulps: [0, 0]}
  complex float32 grad: {inputs: smdmlqeu, cases: 45, elements: 156205, ulps: [0, 0]}
  complex float32 grad+vmap: {inputs: dmsivety, cases: 45, elements: 137592, ulps: [0, 0]}
  complex float32 jit: {inputs: kpegnuhy, cases: 45, ulps: [0, 0]}
  complex float32 layout: {inputs: novchril, cases: 44, ulps: [0, 0]}
  complex float32 sharded: {inputs: txsoddtv, cases: 45, ulps: [0, 0]}
  complex float32 vmap: {inputs: gvgizavb, cases: 45, ulps: [0, 0]}
  complex float64 jit: {inputs: cfuidrnx, cases: 44, ulps: [0, 0]}
  complex_schur float32 grad: {inputs: edsnjmlm, cases: 34, skipped: [all]}
  complex_schur float32 jit: {inputs: ulfufgos, cases: 41, ulps: [16, 52]}
  compound_arithmetic bfloat16 jit: {inputs: oyovmisw, cases: 24, ulps: [0, 1]}
  compound_arithmetic float16 jit: {inputs: cydvvcgw, cases: 24, ulps: [0, 0.54]}
  compound_arithmetic float32 const: {inputs: ceykuodh, cases: 39, ulps: [0, 1.2]}
  compound_arithmetic float32 donate: {inputs: tyqzrbgq, cases: 37, ulps: [0, 1.1]}
  compound_arithmetic float32 eager: {inputs: ndclciea, cases: 25, ulps: [0, 1.1]}
  compound_arithmetic float32 grad: {inputs: azdijphx, cases: 43, ulps: [0, 0.93]}
  compound_arithmetic float32 grad+vmap: {inputs: xdhrpgfe, cases: 45, ulps: [0, 1.4]}
  compound_arithmetic float32 jit: {inputs: ndclciea, cases: 25, ulps: [0, 0.91]}
  compound_arithmetic float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  compound_arithmetic float32 sharded: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  compound_arithmetic float32 vmap: {inputs: snqtueml, cases: 45, ulps: [0.76, 2]}
  compound_arithmetic float64 jit: {inputs: wdjaxhly, cases: 24, ulps: [0, 1.8]}
  compress float32 grad: {inputs: pfidhvut, cases: 44, ulps: [0, 0]}
  compress float32 jit: {inputs: bmgasktw, cases: 44, ulps: [0, 0]}
  concat float32 grad: {inputs: sbgacbqa, cases: 44, ulps: [0, 0]}
  concat float32 jit: {inputs: oqooayax, cases: 44, ulps: [0, 0]}
  concatenate bfloat16 jit: {inputs: lgegbfau, cases: 44, ulps: [0, 0]}
  concatenate bool jit: {inputs: rtbpsbun, cases: 33}
  concatenate complex128 jit: {inputs: lxeojubh, cases: 44, ulps: [0, 0]}
  concatenate complex64 jit: {inputs: zqgiignp, cases: 44, ulps: [0, 0]}
  concatenate float16 jit: {inputs: euvvgbgl, cases: 44, ulps: [0, 0]}
  concatenate float32 const: {inputs: settvtpq, cases: 44, ulps: [0, 0]}
  concatenate float32 donate: {inputs: bbwuluai, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, medium, scalar, small, tile]}
  concatenate float32 eager: {inputs: zcntjnig, cases: 44, ulps: [0, 0]}
  concatenate float32 grad: {inputs: kpvcghyb, cases: 44, ulps: [0, 0]}
  concatenate float32 grad+vmap: {inputs: pnsyvekb, cases: 44, ulps: [0, 0.75]}
  concatenate float32 jit: {inputs: jrayhxpx, cases: 44, ulps: [0, 0]}
  concatenate float32 layout: {inputs: fawccklh, cases: 44, ulps: [0, 0]}
  concatenate float32 sharded: {inputs: hjybhjfw, cases: 44, ulps: [0, 0]}
  concatenate float32 vmap: {inputs: kxoftdmu, cases: 44, ulps: [0, 0]}
  concatenate float64 jit: {inputs: hjbcoxlt, cases: 44, ulps: [0, 0]}
  concatenate float8_e4m3fn jit: {inputs: uprgpkzu, cases: 44, ulps: [0, 0]}
  concatenate float8_e5m2 jit: {inputs: cmrohdxa, cases: 44, ulps: [0, 0]}
  concatenate int16 jit: {inputs: euqlnmsq, cases: 33}
  concatenate int32 jit: {inputs: xunkzasi, cases: 33}
  concatenate int64 jit: {inputs: apbwkxlj, cases: 33}
  concatenate int8 jit: {inputs: wyllsdhs, cases: 33}
  concatenate uint16 jit: {inputs: arefwofe, cases: 33}
  concatenate uint32 jit: {inputs: obxgwsgt, cases: 33}
  concatenate uint64 jit: {inputs: wkvactgd, cases: 33}
  concatenate uint8 jit: {inputs: gisifwvr, cases: 33}
  concatenate_many float32 grad: {inputs: skfcycwv, cases: 44, ulps: [0, 3]}
  concatenate_many float32 jit: {inputs: ztpbkdot, cases: 44, ulps: [0, 0]}
  cond bfloat16 jit: {inputs: dzmqpcdc, cases: 44, ulps: [0, 0]}
  cond complex128 jit: {inputs: jdwqtpie, cases: 44, ulps: [0, 0.82]}
  cond complex64 jit: {inputs: erzczuil, cases: 44, ulps: [0, 0.92]}
  cond float16 jit: {inputs: uqpledwc, cases: 44, ulps: [0, 0]}
  cond float32 const: {inputs: frrpwjhm, cases: 44, ulps: [0, 0]}
  cond float32 donate: {inputs: efnecaml, cases: 44, ulps: [0, 0]}
  cond float32 eager: {inputs: hjrwjrxv, cases: 44, ulps: [0, 0]}
  cond float32 grad: {inputs: zadhiwkp, cases: 44, ulps: [0, 0]}
  cond float32 grad+vmap: {inputs: lnkwnwhu, cases: 44, ulps: [0, 0]}
  cond float32 jit: {inputs: pqumkmbo, cases: 44, ulps: [0, 0]}
  cond float32 layout: {inputs: oyuairrp, cases: 44, ulps: [0, 0]}
  cond float32 sharded: {inputs: liqdqpgn, cases: 44, ulps: [0, 0]}
  cond float32 vmap: {inputs: twonmrqn, cases: 44, ulps: [0, 0]}
  cond float64 jit: {inputs: ozzofqku, cases: 44, ulps: [0, 0.25]}
  cond int16 jit: {inputs: olkqihcp, cases: 33}
  cond int32 jit: {inputs: mbwouhmq, cases: 33}
  cond int64 jit: {inputs: bwrwragt, cases: 33}
  cond int8 jit: {inputs: ukxofuon, cases: 33}
  cond uint16 jit: {inputs: mfmsxmrx, cases: 33}
  cond uint32 jit: {inputs: wotuijdi, cases: 33}
  cond uint64 jit: {inputs: skcusoqn, cases: 33}
  cond uint8 jit: {inputs: yjxgmxqr, cases: 33}
  condition_number float32 grad: {inputs: ycmnpmdh, cases: 44, ulps: [11, 45]}
  condition_number float32 jit: {inputs: fjsxymsn, cases: 44, ulps: [3.6, 65]}
  conj bfloat16 jit: {inputs: jetdbcsy, cases: 44, ulps: [0, 0]}
  conj complex128 jit: {inputs: bcksbpcp, cases: 44, ulps: [0, 0]}
  conj complex64 jit: {inputs: ylzmpmjp, cases: 45, ulps: [0, 0]}
  conj float16 jit: {inputs: mppbxuzy, cases: 44, ulps: [0, 0]}
  conj float32 const: {inputs: jwwthvgd, cases: 45, ulps: [0, 0]}
  conj float32 donate: {inputs: vqnfhaea, cases: 45, ulps: [0, 0]}
  conj float32 eager: {inputs: dgkxxlhy, cases: 45, ulps: [0, 0]}
  conj float32 grad: {inputs: lhesycst, cases: 45, ulps: [0, 0]}
  conj float32 grad+vmap: {inputs: oxdkkvcj, cases: 45, ulps: [0, 0]}
  conj float32 jit: {inputs: kplklphh, cases: 45, ulps: [0, 0]}
  conj float32 layout: {inputs: xcpzquma, cases: 44, ulps: [0, 0]}
  conj float32 sharded: {inputs: dcxkcspz, cases: 45, ulps: [0, 0]}
  conj float32 vmap: {inputs: caomnkpq, cases: 45, ulps: [0, 0]}
  conj float64 jit: {inputs: ktckkbqs, cases: 44, ulps: [0, 0]}
  conj int16 jit: {inputs: vjqhrplt, cases: 33}
  conj int32 jit: {inputs: dslndmoq, cases: 33}
  conj int64 jit: {inputs: hsiiuyfy, cases: 33}
  conj int8 jit: {inputs: srhzybcb, cases: 33}
  conj uint16 jit: {inputs: sqnmegaj, cases: 33}
  conj uint32 jit: {inputs: hknxenbq, cases: 33}
  conj uint64 jit: {inputs: enkysiby, cases: 33}
  conj uint8 jit: {inputs: jgenaynu, cases: 33}
  conv bfloat16 jit: {inputs: sbjwcliy, cases: 44, ulps: [0, 0]}
  conv complex128 jit: {inputs: qhlpnhbl, cases: 44, ulps: [0.88, 6]}
  conv complex64 jit: {inputs: ugoaduvy, cases: 44, machine: mawc, ulps: [1.2, 13], wrong infinity: [large/one_special 1]}
  conv float16 jit: {inputs: wmqutyyi, cases: 44, ulps: [0, 0.25]}
  conv float32 const: {inputs: dzvzvvxw, cases: 45, ulps: [0.02, 2]}
  conv float32 donate: {inputs: mwvoqfpi, cases: 45, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  conv float32 eager: {inputs: kiwrptjq, cases: 45, ulps: [0, 1.9]}
  conv float32 grad: {inputs: pfeaxper, cases: 45, ulps: [0.27, 3.4]}
  conv float32 grad+vmap: {inputs: adotiskl, cases: 45, ulps: [0.01, 1.8]}
  conv float32 jit: {inputs: zwrdhzrs, cases: 45, ulps: [0, 2.1]}
  conv float32 layout: {inputs: nbfjnmtj, cases: 44, ulps: [0, 2.3]}
  conv float32 sharded: {inputs: gjuzbiro, cases: 45, ulps: [0.55, 2.8]}
  conv float32 vmap: {inputs: aysfwdvo, cases: 45, ulps: [0.57, 4.2]}
  conv float64 jit: {inputs: mearccsk, cases: 44, ulps: [0, 5.6]}
  conv float8_e4m3fn jit: {inputs: unshikjg, cases: 44, ulps: [0, 0.25]}
  conv float8_e5m2 jit: {inputs: nszcsltx, cases: 44, ulps: [0, 0.5]}
  conv int16 jit: {inputs: hoyehhpp, cases: 33}
  conv int32 jit: {inputs: wzxhpcqx, cases: 33}
  conv int64 jit: {inputs: dhnijkpm, cases: 33}
  conv int8 jit: {inputs: efcvtxvg, cases: 33}
  conv uint16 jit: {inputs: zsigxopn, cases: 33}
  conv uint32 jit: {inputs: smpuwlgj, cases: 33}
  conv uint64 jit: {inputs: wqfounha, cases: 33}
  conv uint8 jit: {inputs: kbengcbz, cases: 33}
  conv2d_nhwc bfloat16 jit: {inputs: ejhuneuf, cases: 44, ulps: [0, 0]}
  conv2d_nhwc complex128 jit: {inputs: coasskzy, cases: 44, machine: mawc, ulps: [0.65, 1.8], wrong infinity: [small/specials 1, tile/ordinary 6]}
  conv2d_nhwc complex64 jit: {inputs: epqucsyg, cases: 44, machine: mawc, ulps: [0.17, 3.5], wrong infinity: [tile/small_integers 1]}
  conv2d_nhwc float16 jit: {inputs: bbekwuad, cases: 44, ulps: [0, 0.13]}
  conv2d_nhwc float32 const: {inputs: jfmazsje, cases: 44, ulps: [0.5, 3.3]}
  conv2d_nhwc float32 donate: {inputs: wkfjttgu, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  conv2d_nhwc float32 eager: {inputs: imrkidip, cases: 44, ulps: [0.02, 1.8]}
  conv2d_nhwc float32 grad: {inputs: jgwhkzpk, cases: 44, ulps: [0, 3.1]}
  conv2d_nhwc float32 grad+vmap: {inputs: ryosewkh, cases: 44, ulps: [0.59, 2.9]}
  conv2d_nhwc float32 jit: {inputs: ynadodjo, cases: 44, ulps: [0.62, 8.4]}
  conv2d_nhwc float32 layout: {inputs: okejekkk, cases: 44, ulps: [0, 2.6]}
  conv2d_nhwc float32 sharded: {inputs: lrabiqdb, cases: 44, ulps: [0, 1.9]}
  conv2d_nhwc float32 vmap: {inputs: hhqprngg, cases: 44, ulps: [0, 1.9]}
  conv2d_nhwc float64 jit: {inputs: pnucqshl, cases: 44, ulps: [0.17, 2.5]}
  conv2d_nhwc int16 jit: {inputs: qwaoctqf, cases: 33}
  conv2d_nhwc int32 jit: {inputs: kavchorr, cases: 33}
  conv2d_nhwc int64 jit: {inputs: syzlrxgs, cases: 33}
  conv2d_nhwc int8 jit: {inputs: ryqzlquw, cases: 33}
  conv2d_nhwc uint16 jit: {inputs: sqnvuyxf, cases: 33}
  conv2d_nhwc uint32 jit: {inputs: zkrkozar, cases: 33}
  conv2d_nhwc uint64 jit: {inputs: uanwxjfj, cases: 33}
  conv2d_nhwc uint8 jit: {inputs: gfcqlwfc, cases: 33}
  conv_batch_groups bfloat16 jit: {inputs: xwntcvzj, cases: 44, ulps: [0, 0]}
  conv_batch_groups complex128 jit: {inputs: hadqrygr, cases: 44, ulps: [0.11, 4.6]}
  conv_batch_groups complex64 jit: {inputs: wfjrfxin, cases: 44, machine: mawc, ulps: [0.65, 7.5], wrong NaN: [medium/specials 3]}
  conv_batch_groups float16 jit: {inputs: htxvnquh, cases: 44, ulps: [0, 0.25]}
  conv_batch_groups float32 const: {inputs: onkdslxo, cases: 44, ulps: [0, 2.2]}
  conv_batch_groups float32 donate: {inputs: uufvtngx, cases: 44, skipped: [all]}
  conv_batch_groups float32 eager: {inputs: itkktlfs, cases: 44, ulps: [0.65, 3.4]}
  conv_batch_groups float32 grad: {inputs: imuubhgj, cases: 44, ulps: [0, 3.2]}
  conv_batch_groups float32 grad+vmap: {inputs: yxfaczkv, cases: 44, ulps: [0, 4.7]}
  conv_batch_groups float32 jit: {inputs: cpqixesb, cases: 44, ulps: [1.1, 4]}
  conv_batch_groups float32 layout: {inputs: mjjslzpt, cases: 44, ulps: [0, 4.3]}
  conv_batch_groups float32 sharded: {inputs: mleqzqof, cases: 44, ulps: [0.08, 1.4]}
  conv_batch_groups float32 vmap: {inputs: qnabtgsc, cases: 44, ulps: [0, 1.8]}
  conv_batch_groups float64 jit: {inputs: frnlfyvo, cases: 44, ulps: [0, 3.3]}
  conv_batch_groups int16 jit: {inputs: richfyuk, cases: 33}
  conv_batch_groups int32 jit: {inputs: spryrqks, cases: 33}
  conv_batch_groups int64 jit: {inputs: kwkaemgm, cases: 33}
  conv_batch_groups int8 jit: {inputs: ahxnezfp, cases: 33}
  conv_batch_groups uint16 jit: {inputs: gpvkoqxb, cases: 33}
  conv_batch_groups uint32 jit: {inputs: qfhmzbsl, cases: 33}
  conv_batch_groups uint64 jit: {inputs: kcjjrrjm, cases: 33}
  conv_batch_groups uint8 jit: {inputs: kzntekni, cases: 33}
  conv_feature_groups bfloat16 jit: {inputs: lvpajpfg, cases: 44, ulps: [0, 1.9]}
  conv_feature_groups complex128 jit: {inputs: fbopmcxc, cases: 44, machine: mawc, ulps: [0.85, 4.1], wrong NaN: [medium/landmarks 1], wrong infinity: [medium/breakpoints 2, medium/landmarks 4, medium/moderate_magnitudes 11]}
  conv_feature_groups complex64 jit: {inputs: msjnxjal, cases: 44, machine: mawc, ulps: [0.42, 4.9], wrong NaN: [scalar/ordinary 1]}
  conv_feature_groups float16 jit: {inputs: gevuplso, cases: 44, ulps: [0, 0.25]}
  conv_feature_groups float32 const: {inputs: wztzecqi, cases: 44, ulps: [0.63, 2.1]}
  conv_feature_groups float32 donate: {inputs: vbcyozta, cases: 44, ulps: [0, 2.8], skipped: [edge, empty, long, many_axes, medium, small]}
  conv_feature_groups float32 eager: {inputs: dpcdqzxd, cases: 44, ulps: [0.72, 3.9]}
  conv_feature_groups float32 grad: {inputs: pdbabgdh, cases: 44, ulps: [0, 2.9]}
  conv_feature_groups float32 grad+vmap: {inputs: pobnkeaq, cases: 44, ulps: [0, 3]}
  conv_feature_groups float32 jit: {inputs: uyjksnyo, cases: 44, ulps: [0.57, 2.2]}
  conv_feature_groups float32 layout: {inputs: ntutzjiq, cases: 44, ulps: [0, 3.4]}
  conv_feature_groups float32 sharded: {inputs: ybgfbpar, cases: 44, machine: mawc, ulps: [0.38, 4], wrong NaN: [small/log_uniform 1, small/one_special 2, small/specials 6], wrong infinity: [small/log_uniform 5 3.6e4, small/specials 7 3.7e4], inaccurate: [small/log_uniform 3 2.8e34, small/one_special 12 6.9e5, small/ordinary 14 1.3e5, small/small_integers 9 7.1e44, small/specials 1 8.5e42, small/ties 12 2.4e5]}
  conv_feature_groups float32 vmap: {inputs: toegxlzt, cases: 44, ulps: [0.26, 5.6]}
  conv_feature_groups float64 jit: {inputs: ouschqhb, cases: 44, ulps: [0.47, 2.9]}
  conv_feature_groups int16 jit: {inputs: ifbkcspq, cases: 33}
  conv_feature_groups int32 jit: {inputs: jzzknnfk, cases: 33}
  conv_feature_groups int64 jit: {inputs: sxmdkgkn, cases: 33}
  conv_feature_groups int8 jit: {inputs: cpnapafo, cases: 33}
  conv_feature_groups uint16 jit: {inputs: khcgnvjv, cases: 33}
  conv_feature_groups uint32 jit: {inputs: agvgidsl, cases: 33}
  conv_feature_groups uint64 jit: {inputs: surbydoa, cases: 33}
  conv_feature_groups uint8 jit: {inputs: iapkwsbf, cases: 33}
  conv_general bfloat16 jit: {inputs: vakzkskx, cases: 44, ulps: [0, 0]}
  conv_general complex128 jit: {inputs: annmbbvw, cases: 44, machine: mawc, ulps: [0.46, 2.2], wrong infinity: [medium/breakpoints 1, medium/one_special 1]}
  conv_general complex64 jit: {inputs: lodovjgt, cases: 44, machine: mawc, ulps: [0.75, 7.2], wrong infinity: [long/one_special 9]}
  conv_general float16 jit: {inputs: kicuaydi, cases: 44, ulps: [0, 0]}
  conv_general float32 const: {inputs: crvpxuzm, cases: 45, ulps: [0, 1.7]}
  conv_general float32 donate: {inputs: alyleudy, cases: 45, skipped: [all]}
  conv_general float32 eager: {inputs: ntmhpwsd, cases: 45, ulps: [0, 3.7]}
  conv_general float32 grad: {inputs: hocyujvo, cases: 45, ulps: [0.41, 4.1]}
  conv_general float32 grad+vmap: {inputs: zbktifxy, cases: 45, ulps: [0, 1.8]}
  conv_general float32 jit: {inputs: tgtdwaoe, cases: 45, ulps: [0, 3.5]}
  conv_general float32 layout: {inputs: ndodpfnx, cases: 44, ulps: [0.02, 4]}
  conv_general float32 sharded: {inputs: udphueit, cases: 46, witnesses: [aujxj], ulps: [0.21, 3.4], crash: [example1, witness-aujxj]}
  conv_general float32 vmap: {inputs: qbouvyog, cases: 45, ulps: [0.52, 3.4]}
  conv_general float64 jit: {inputs: kuoctstq, cases: 44, ulps: [0, 2.6]}
  conv_general int16 jit: {inputs: qxxbdybl, cases: 33}
  conv_general int32 jit: {inputs: tamvkivi, cases: 33}
  conv_general int64 jit: {inputs: twmievuy, cases: 33}
  conv_general int8 jit: {inputs: uzugsyaj, cases: 33}
  conv_general uint16 jit: {inputs: rmzhvaoz, cases: 33}
  conv_general uint32 jit: {inputs: fxulpjof, cases: 33}
  conv_general uint64 jit: {inputs: eeaxbulj, cases: 33}
  conv_general uint8 jit: {inputs: oqanvgvd, cases: 33}
  conv_padded bfloat16 jit: {inputs: thnsqbtf, cases: 44, ulps: [0, 0]}
  conv_padded complex128 jit: {inputs: vmikymqg, cases: 44, ulps: [0.64, 13]}
  conv_padded complex64 jit: {inputs: nfimtnzk, cases: 44, machine: mawc, ulps: [0.57, 5.1], wrong NaN: [medium/one_special 4]}
  conv_padded float16 jit: {inputs: muufdctr, cases: 44, ulps: [0, 0]}
  conv_padded float32 const: {inputs: ulrwkgxp, cases: 44, ulps: [0, 3.3]}
  conv_padded float32 donate: {inputs: xydwbycc, cases: 44, skipped: [all]}
  conv_padded float32 eager: {inputs: jhmmphhq, cases: 45, machine: mawc, witnesses: [kkxcb], ulps: [0.4, 2.8], wrong infinity: [witness-kkxcb 2], inaccurate: [witness-kkxcb 11 6.5e24]}
  conv_padded float32 grad: {inputs: xulvendf, cases: 45, machine: mawc, witnesses: [ipmtt], ulps: [0, 2.6], wrong infinity: [witness-ipmtt 1], inaccurate: [witness-ipmtt 3 7.4e82]}
  conv_padded float32 grad+vmap: {inputs: balesftc, cases: 44, ulps: [0.55, 2]}
  conv_padded float32 jit: {inputs: lyavteya, cases: 44, ulps: [0.74, 5.2]}
  conv_padded float32 layout: {inputs: qsrynkny, cases: 45, machine: mawc, witnesses: [fciyv], ulps: [0, 2.8], wrong NaN: [witness-fciyv 1], inaccurate: [witness-fciyv 8 4.7e82]}
  conv_padded float32 sharded: {inputs: haucgcqd, cases: 44, ulps: [0.44, 2.7]}
  conv_padded float32 vmap: {inputs: rsirvpxy, cases: 44, ulps: [0.77, 3.7]}
  conv_padded float64 jit: {inputs: zitktzco, cases: 44, ulps: [0.59, 7.7]}
  conv_padded int16 jit: {inputs: ehiujfia, cases: 33}
  conv_padded int32 jit: {inputs: rvoulsnb, cases: 33}
  conv_padded int64 jit: {inputs: dhmvlrmq, cases: 33}
  conv_padded int8 jit: {inputs: mlgddwpq, cases: 33}
  conv_padded uint16 jit: {inputs: bavfsrmg, cases: 33}
  conv_padded uint32 jit: {inputs: icxvbqdh, cases: 33}
  conv_padded uint64 jit: {inputs: cxdyoqit, cases: 33}
  conv_padded uint8 jit: {inputs: ixrancvq, cases: 33}
  conv_patches bfloat16 jit: {inputs: nuiypsrb, cases: 44, ulps: [0, 0]}
  conv_patches float16 jit: {inputs: aofqhwbq, cases: 44, ulps: [0, 0]}
  conv_patches float32 const: {inputs: ohsliwui, cases: 44, ulps: [0, 0]}
  conv_patches float32 donate: {inputs: divmgooz, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  conv_patches float32 eager: {inputs: iogaslgw, cases: 44, ulps: [0, 0]}
  conv_patches float32 grad: {inputs: lxeozxxw, cases: 44, ulps: [0, 0.25]}
  conv_patches float32 grad+vmap: {inputs: ydbiudcc, cases: 44, ulps: [0, 0.62]}
  conv_patches float32 jit: {inputs: fnvuyrpd, cases: 44, ulps: [0, 0]}
  conv_patches float32 layout: {inputs: ibcjzhmh, cases: 44, ulps: [0, 0]}
  conv_patches float32 sharded: {inputs: mrbyilfc, cases: 44, ulps: [0, 0]}
  conv_patches float32 vmap: {inputs: kifhhbko, cases: 44, ulps: [0, 0]}
  conv_patches float64 jit: {inputs: cgebbvpy, cases: 44, ulps: [0, 0]}
  conv_patches int16 jit: {inputs: jeyukiyk, cases: 33}
  conv_patches int32 jit: {inputs: qqsgoldk, cases: 33}
  conv_patches int64 jit: {inputs: zcxegliw, cases: 33}
  conv_patches int8 jit: {inputs: yqgwhaxl, cases: 33}
  conv_patches uint16 jit: {inputs: jjqkvjer, cases: 33}
  conv_patches uint32 jit: {inputs: emqwryls, cases: 33}
  conv_patches uint64 jit: {inputs: bmssmrxr, cases: 33}
  conv_patches uint8 jit: {inputs: dkosxbai, cases: 33}
  conv_transpose bfloat16 jit: {inputs: ikzlkcyq, cases: 44, ulps: [0, 0]}
  conv_transpose complex128 jit: {inputs: qwxsavpj, cases: 44, machine: mawc, ulps: [0.38, 3.8], wrong infinity: [large/one_special 1]}
  conv_transpose complex64 jit: {inputs: dktjburd, cases: 44, machine: mawc, ulps: [0.48, 7.2], wrong NaN: [empty/ordinary 1], wrong infinity: [medium/one_special 3]}
  conv_transpose float16 jit: {inputs: wxrnjfxz, cases: 44, ulps: [0, 0]}
  conv_transpose float32 const: {inputs: olahynhh, cases: 45, ulps: [0.1, 1.7]}
  conv_transpose float32 donate: {inputs: lnrqfklv, cases: 45, ulps: [0, 0], skipped: [edge, empty, example1, large, long, many_axes, medium, small, tile]}
  conv_transpose float32 eager: {inputs: ealtugul, cases: 45, ulps: [0, 2.3]}
  conv_transpose float32 grad: {inputs: hnoulmgs, cases: 45, ulps: [0, 3.6]}
  conv_transpose float32 grad+vmap: {inputs: wwogsqrq, cases: 45, ulps: [0.25, 3.5]}
  conv_transpose float32 jit: {inputs: cpnneqwy, cases: 45, ulps: [0.03, 6.4]}
  conv_transpose float32 layout: {inputs: uwbmumqo, cases: 44, ulps: [0, 5.1]}
  conv_transpose float32 sharded: {inputs: tkbjybom, cases: 45, ulps: [0.16, 2.6]}
  conv_transpose float32 vmap: {inputs: zcjtfutj, cases: 45, ulps: [0.33, 2.5]}
  conv_transpose float64 jit: {inputs: nbqzazvh, cases: 44, ulps: [0, 3.1]}
  conv_transpose int16 jit: {inputs: bjxvlwrj, cases: 33}
  conv_transpose int32 jit: {inputs: mjzsjalr, cases: 33}
  conv_transpose int64 jit: {inputs: dvnsqccl, cases: 33}
  conv_transpose int8 jit: {inputs: eozcotmm, cases: 33}
  conv_transpose uint16 jit: {inputs: rtevvenw, cases: 33}
  conv_transpose uint32 jit: {inputs: kfagciyu, cases: 33}
  conv_transpose uint64 jit: {inputs: vxcxcuzn, cases: 33}
  conv_transpose uint8 jit: {inputs: qghhggtb, cases: 33}
  conv_widening bfloat16 jit: {inputs: pyqgyyes, cases: 44, ulps: [0, 1.2]}
  conv_widening float16 jit: {inputs: reybzehg, cases: 44, ulps: [0, 2.4]}
  conv_widening float8_e4m3fn jit: {inputs: iadskxio, cases: 44, ulps: [0, 1.3]}
  conv_widening float8_e5m2 jit: {inputs: rsazatji, cases: 44, ulps: [0, 0.62]}
  conv_widening int8 jit: {inputs: hkceuorm, cases: 33}
  convolution_matrix float32 grad: {inputs: jjtoossc, cases: 40, elements: 7473, ulps: [0, 0]}
  convolution_matrix float32 jit: {inputs: ohzcklyx, cases: 44, elements: 15254, machine: mawc, ulps: [0, 0], wrong NaN: [edge/one_special 12, medium/breakpoints 283, medium/landmarks 120, medium/one_special 40, medium/random_bits 72, medium/specials 385, scalar/specials 12], excused: [medium/log_uniform 79, small/specials 3]}
  convolve bfloat16 jit: {inputs: ybmzmjug, cases: 44, ulps: [0, 0]}
  convolve complex128 jit: {inputs: exsqwkti, cases: 44, machine: mawc, ulps: [0.47, 3.2], wrong NaN: [medium/specials 1], wrong infinity: [long/one_special 9, medium/one_special 10, medium/specials 1]}
  convolve complex64 jit: {inputs: tzudpgaa, cases: 44, ulps: [0.96, 3]}
  convolve float16 jit: {inputs: qlvdbirl, cases: 44, ulps: [0, 0]}
  convolve float32 const: {inputs: ytpcvecb, cases: 44, ulps: [0, 3.1]}
  convolve float32 donate: {inputs: eresneea, cases: 43, ulps: [0, 1.6], skipped: [edge, tile]}
  convolve float32 eager: {inputs: eynpuqmc, cases: 43, ulps: [0, 2.4]}
  convolve float32 grad: {inputs: lzmwrzso, cases: 44, ulps: [0, 4.6]}
  convolve float32 grad+vmap: {inputs: edhohymr, cases: 44, ulps: [0, 2.8]}
  convolve float32 jit: {inputs: wpxclrft, cases: 44, ulps: [0, 1.8]}
  convolve float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  convolve float32 sharded: {inputs: tmekwvux, cases: 44, ulps: [0, 2.4]}
  convolve float32 vmap: {inputs: foiqwsew, cases: 44, ulps: [0, 3.7]}
  convolve float64 jit: {inputs: tiqutnor, cases: 43, ulps: [0, 2.4]}
  convolve2d float32 grad: {inputs: nkrpfisg, cases: 44, ulps: [0.48, 6.4]}
  convolve2d float32 jit: {inputs: sezkaaih, cases: 44, ulps: [0, 1.2]}
  copy bfloat16 jit: {inputs: bohnqaac, cases: 44, ulps: [0, 0]}
  copy bool jit: {inputs: kojndpcs, cases: 33}
  copy complex128 jit: {inputs: uqprjkue, cases: 44, ulps: [0, 0]}
  copy complex64 jit: {inputs: gzvkohpm, cases: 44, ulps: [0, 0]}
  copy float16 jit: {inputs: elacouen, cases: 44, ulps: [0, 0]}
  copy float32 const: {inputs: kobihvod, cases: 44, ulps: [0, 0]}
  copy float32 donate: {inputs: fakflcpb, cases: 44, ulps: [0, 0]}
  copy float32 eager: {inputs: bagitlrh, cases: 44, ulps: [0, 0]}
  copy float32 grad: {inputs: zhgqphfz, cases: 44, ulps: [0, 0]}
  copy float32 grad+vmap: {inputs: lhbsvbaf, cases: 44, ulps: [0, 0]}
  copy float32 jit: {inputs: juamwoke, cases: 44, ulps: [0, 0]}
  copy float32 layout: {inputs: kbkbnwqy, cases: 44, ulps: [0, 0]}
  copy float32 sharded: {inputs: tucunycs, cases: 44, ulps: [0, 0]}
  copy float32 vmap: {inputs: dowjaxvu, cases: 44, ulps: [0, 0]}
  copy float64 jit: {inputs: xkhmucnc, cases: 44, ulps: [0, 0]}
  copy float8_e4m3fn jit: {inputs: zxxhifnx, cases: 44, ulps: [0, 0]}
  copy float8_e5m2 jit: {inputs: fnbfpzbn, cases: 44, ulps: [0, 0]}
  copy int16 jit: {inputs: nvhtigoj, cases: 33}
  copy int32 jit: {inputs: dggokifj, cases: 33}
  copy int64 jit: {inputs: vfsxcwmy, cases: 33}
  copy int8 jit: {inputs: jersjicq, cases: 33}
  copy uint16 jit: {inputs: hlapvuxq, cases: 33}
  copy uint32 jit: {inputs: wipbcveh, cases: 33}
  copy uint64 jit: {inputs: kqtcplpf, cases: 33}
  copy uint8 jit: {inputs: turtbcyd, cases: 33}
  copysign bfloat16 jit: {inputs: vqjgpvjf, cases: 44, ulps: [0, 0]}
  copysign float16 jit: {inputs: vqupqbya, cases: 44, ulps: [0, 0]}
  copysign float32 const: {inputs: jopphgjj, cases: 44, ulps: [0, 0]}
  copysign float32 donate: {inputs: ggqxdxmq, cases: 44, ulps: [0, 0]}
  copysign float32 eager: {inputs: rlvwaykt, cases: 44, ulps: [0, 0]}
  copysign float32 grad: {inputs: jdguzmoa, cases: 44, ulps: [0, 0]}
  copysign float32 grad+vmap: {inputs: gpunlmoh, cases: 44, ulps: [0, 0]}
  copysign float32 jit: {inputs: yebvetyb, cases: 44, ulps: [0, 0]}
  copysign float32 layout: {inputs: rbhbbukp, cases: 44, ulps: [0, 0]}
  copysign float32 sharded: {inputs: lgtyngam, cases: 44, ulps: [0, 0]}
  copysign float32 vmap: {inputs: alvfbgrf, cases: 44, ulps: [0, 0]}
  copysign float64 jit: {inputs: xjomeahv, cases: 44, ulps: [0, 0]}
  corrcoef float32 grad: {inputs: zpbainka, cases: 44, ulps: [1.2, 61]}
  corrcoef float32 jit: {inputs: ikrtppvr, cases: 42, ulps: [0.5, 2]}
  correlate float32 grad: {inputs: vpdunqch, cases: 44, ulps: [0, 1.8]}
  correlate float32 jit: {inputs: qzznfdxk, cases: 42, ulps: [0, 37]}
  correlate2d float32 grad: {inputs: awmwmbvp, cases: 44, ulps: [0, 16]}
  correlate2d float32 jit: {inputs: ifwdeusy, cases: 44, ulps: [0, 1.2]}
  cos bfloat16 jit: {inputs: buzqaqtk, cases: 44, ulps: [0, 0]}
  cos complex128 jit: {inputs: glrdmfrq, cases: 44, elements: 237314, machine: mawc, ulps: [1.5, 2.9], wrong infinity: [many_axes/ramp 2, medium/landmarks 20, medium/moderate_magnitudes 1, medium/ramp 2, medium/random_bits 1, medium/sparse 12, medium/whole_domain 2, tile/small_integers 1], excused: [medium/breakpoints 7, medium/dense_sweep 36, medium/log_uniform 22, medium/specials 37, small/log_uniform 1]}
  cos complex64 jit: {inputs: rmdlgjgd, cases: 44, elements: 156302, machine: mawc, ulps: [1.4, 5], wrong infinity: [many_axes/ramp 3, medium/before_overflow 42, medium/ramp 3, medium/whole_domain 3], excused: [many_axes/ordinary 124, medium/landmarks 4, medium/log_uniform 23, medium/moderate_magnitudes 1, medium/one_sign 12, medium/one_special 1, medium/ordinary 1, medium/random_bits 17, medium/specials 34, small/log_uniform 5, small/specials 2, tile/ordinary 257]}
  cos float16 jit: {inputs: msmitnak, cases: 44, ulps: [0, 0]}
  cos float32 const: {inputs: nofyiuqu, cases: 45, ulps: [0, 0]}
  cos float32 donate: {inputs: fwytjzpi, cases: 45, ulps: [0.51, 0.56]}
  cos float32 eager: {inputs: gkgqqrzd, cases: 45, ulps: [0, 0.56]}
  cos float32 grad: {inputs: ptxzdnao, cases: 45, ulps: [0.55, 2]}
  cos float32 grad+vmap: {inputs: bnkdtnfr, cases: 45, ulps: [0.91, 2]}
  cos float32 jit: {inputs: oeugaonb, cases: 45, ulps: [0.51, 0.56]}
  cos float32 layout: {inputs: amkfumzs, cases: 44, ulps: [0.51, 0.56]}
  cos float32 sharded: {inputs: bmpjykwb, cases: 45, ulps: [0, 0.56]}
  cos float32 vmap: {inputs: eygwoetk, cases: 45, ulps: [0.51, 0.56]}
  cos float64 jit: {inputs: aeoskapu, cases: 44, ulps: [0, 0.56]}
  cosh bfloat16 jit: {inputs: lsktwfcn, cases: 44, ulps: [0, 0]}
  cosh complex128 jit: {inputs: itrhuqml, cases: 44, machine: mawc, ulps: [2.1, 490], inaccurate: [large/one_special 55 24, large/small_integers 13 7.1, medium/before_overflow 264 2.2e13, medium/breakpoints 18 8.1e12, medium/landmarks 15 2.7e13, medium/log_uniform 72 2.1e13, medium/moderate_magnitudes 107 3.4e13, medium/one_special 1 230, medium/ordinary 3 2.9, medium/random_bits 23 6.2e12, medium/specials 20 4.5e12, small/log_uniform 1 2.8e12, small/small_integers 30 1.9e13, tile/ordinary 237 350]}
  cosh complex64 jit: {inputs: mlugvibw, cases: 44, machine: mawc, ulps: [6, 31], inaccurate: [edge/small_integers 9 4.5e4, large/one_special 16 19, long/ordinary 853 5.4e4, medium/breakpoints 7 670, medium/landmarks 23 5.4e4, medium/log_uniform 1 1.2, medium/one_sign 197 4.5e4, medium/small_integers 183 390, medium/specials 15 9900, small/log_uniform 6 3.7e4, small/specials 2 7900, small/ties 2 1.2e4, tile/ordinary 6 11, tile/small_integers 166 5700]}
  cosh float16 jit: {inputs: jafssfcf, cases: 44, ulps: [0, 0.5]}
  cosh float32 const: {inputs: ydpcfwrd, cases: 45, machine: mawc, ulps: [0.78, 15], inaccurate: [many_axes/ramp 31 1.5, medium/before_overflow 566 1.5, medium/dense_sweep 184 1.5, medium/landmarks 84 1.5, medium/log_uniform 2 1.2, medium/moderate_magnitudes 28 1.4, medium/ramp 31 1.5, medium/random_bits 4 1.4, medium/whole_domain 574 1.5]}
  cosh float32 donate: {inputs: wudqskbk, cases: 45, machine: mawc, ulps: [0.64, 8.4], inaccurate: [large/one_special 82 1.4, long/one_sign 441 1.5, many_axes/ramp 31 1.5, medium/landmarks 13 1.5, medium/moderate_magnitudes 6 1.5, medium/ramp 31 1.5, medium/random_bits 2 1.3, medium/whole_domain 105 1.5]}
  cosh float32 eager: {inputs: wctrranf, cases: 45, machine: mawc, ulps: [0.66, 8.2], inaccurate: [many_axes/ramp 31 1.5, medium/before_overflow 135 1.5, medium/landmarks 18 1.4, medium/moderate_magnitudes 6 1.4, medium/ramp 31 1.5, medium/random_bits 1 1.2, medium/whole_domain 119 1.5]}
  cosh float32 grad: {inputs: ewbdxsec, cases: 45, ulps: [3.1, 24]}
  cosh float32 grad+vmap: {inputs: ssgopvpl, cases: 45, ulps: [4.3, 25]}
  cosh float32 jit: {inputs: rosaxeld, cases: 46, machine: mawc, witnesses: [zztnc], ulps: [0.86, 8.4], inaccurate: [many_axes/ramp 31 1.5, medium/dense_sweep 148 1.5, medium/landmarks 57 1.5, medium/log_uniform 5 1.4, medium/moderate_magnitudes 23 1.4, medium/one_magnitude 320 1.5, medium/ramp 31 1.5, medium/random_bits 6 1.2, medium/whole_domain 473 1.5, tile/ordinary 10 1.4, witness-zztnc 1 1.4]}
  cosh float32 layout: {inputs: wxsiczuc, cases: 44, machine: mawc, ulps: [1.1, 14], inaccurate: [empty/ordinary 2 1.2, many_axes/ramp 31 1.5, medium/before_overflow 398 1.5, medium/landmarks 47 1.5, medium/large_mean 320 1.5, medium/log_uniform 4 1.4, medium/moderate_magnitudes 15 1.4, medium/ramp 31 1.5, medium/random_bits 2 1.4, medium/whole_domain 374 1.5, scalar/one_special 1 1.4]}
  cosh float32 sharded: {inputs: wrwpthyu, cases: 45, machine: mawc, ulps: [1, 16], inaccurate: [large/one_special 81 1.4, many_axes/ramp 31 1.5, medium/landmarks 33 1.5, medium/moderate_magnitudes 18 1.4, medium/ramp 31 1.5, medium/random_bits 5 1.3, medium/whole_domain 340 1.5]}
  cosh float32 vmap: {inputs: isnahlkj, cases: 45, machine: mawc, ulps: [0.8, 8.4], inaccurate: [long/one_sign 729 1.5, long/ordinary 1 1, many_axes/ramp 31 1.5, medium/landmarks 135 1.5, medium/log_uniform 11 1.4, medium/moderate_magnitudes 51 1.4, medium/ramp 31 1.5, medium/random_bits 12 1.4, medium/whole_domain 995 1.5, small/log_uniform 1 1.3]}
  cosh float64 jit: {inputs: ivdkoggt, cases: 44, machine: mawc, ulps: [1.2, 16], inaccurate: [many_axes/ramp 78 30, medium/before_overflow 207 30, medium/halves 4 1, medium/landmarks 34 30, medium/moderate_magnitudes 2 25, medium/ramp 8 1, medium/whole_domain 88 30]}
  count_nonzero bfloat16 jit: {inputs: bdssmqsf, cases: 44}
  count_nonzero bool jit: {inputs: isdvjzus, cases: 33}
  count_nonzero complex128 jit: {inputs: efhbqgwh, cases: 44}
  count_nonzero complex64 jit: {inputs: nodsvupw, cases: 44}
  count_nonzero float16 jit: {inputs: cuamsiev, cases: 44}
  count_nonzero float32 const: {inputs: nccwfdvk, cases: 44}
  count_nonzero float32 donate: {inputs: socqgumw, cases: 44, skipped: [all]}
  count_nonzero float32 eager: {inputs: htcirohb, cases: 44}
  count_nonzero float32 grad: {inputs: amevgpbv, cases: 44, skipped: [all]}
  count_nonzero float32 grad+vmap: {inputs: gfqcprgf, cases: 44, skipped: [all]}
  count_nonzero float32 jit: {inputs: xmmngjhq, cases: 44}
  count_nonzero float32 layout: {inputs: qbrijdpf, cases: 44}
  count_nonzero float32 sharded: {inputs: lmldybsx, cases: 44}
  count_nonzero float32 vmap: {inputs: eznlgros, cases: 44}
  count_nonzero float64 jit: {inputs: nqfthrdw, cases: 44}
  count_nonzero float8_e4m3fn jit: {inputs: ysnakhwe, cases: 44}
  count_nonzero float8_e5m2 jit: {inputs: dmydycyl, cases: 44}
  count_nonzero int16 jit: {inputs: goefnocy, cases: 33}
  count_nonzero int32 jit: {inputs: weaypday, cases: 33}
  count_nonzero int64 jit: {inputs: qpmbrmjr, cases: 33}
  count_nonzero int8 jit: {inputs: gkmxehdv, cases: 33}
  count_nonzero uint16 jit: {inputs: gmfrvkba, cases: 33}
  count_nonzero uint32 jit: {inputs: htxsjzzz, cases: 33}
  count_nonzero uint64 jit: {inputs: jekxmjpi, cases: 33}
  count_nonzero uint8 jit: {inputs: fvfpvsdb, cases: 33}
  cov float32 grad: {inputs: qixgnegn, cases: 44, ulps: [0.93, 3.5]}
  cov float32 jit: {inputs: zaecdyol, cases: 44, elements: 2283, ulps: [0.89, 89], excused: [edge/one_special 2, long/one_special 2, medium/breakpoints 70, medium/landmarks 62, medium/log_uniform 66, medium/random_bits 70, medium/specials 60, medium/ties 20, scalar/specials 2, small/log_uniform 35, small/specials 46]}
  cross float32 grad: {inputs: ioctjnni, cases: 44, ulps: [0, 12]}
  cross float32 jit: {inputs: fbxleuoi, cases: 36, ulps: [0, 1000]}
  cross_entropy bfloat16 jit: {inputs: kdjvnqea, cases: 44, ulps: [0, 1]}
  cross_entropy float16 jit: {inputs: wpeboivi, cases: 44, ulps: [0, 1.3]}
  cross_entropy float32 const: {inputs: ioafbcrj, cases: 43, ulps: [0.14, 0.96]}
  cross_entropy float32 donate: {inputs: fgwcysap, cases: 44, ulps: [0, 0], skipped: [edge, long, many_axes, medium, small, tile]}
  cross_entropy float32 eager: {inputs: wvhcrxfr, cases: 44, ulps: [0, 1.5]}
  cross_entropy float32 grad: {inputs: wamiwgxu, cases: 44, ulps: [0.05, 680]}
  cross_entropy float32 grad+vmap: {inputs: olbhcibx, cases: 44, ulps: [0.48, 2.3e4]}
  cross_entropy float32 jit: {inputs: wvnmgnvk, cases: 44, ulps: [0.16, 1.2]}
  cross_entropy float32 layout: {inputs: docsjyna, cases: 44, ulps: [0.25, 1.3]}
  cross_entropy float32 sharded: {inputs: dlytfppw, cases: 44, ulps: [0, 0.92]}
  cross_entropy float32 vmap: {inputs: avxplihq, cases: 44, ulps: [0, 1.1]}
  cross_entropy float64 jit: {inputs: kdtacqnr, cases: 43, ulps: [0, 1.2]}
  csd float32 grad: {inputs: diietazs, cases: 44, ulps: [1.3, 7.7]}
  csd float32 jit: {inputs: qsrwhznu, cases: 44, ulps: [1.1, 7.6]}
  cumlogsumexp bfloat16 jit: {inputs: wermodra, cases: 44, ulps: [0.26, 2.5]}
  cumlogsumexp float16 jit: {inputs: qffhbqmq, cases: 44, ulps: [0, 1.9]}
  cumlogsumexp float32 const: {inputs: unyjqczn, cases: 44, ulps: [0.16, 2.2]}
  cumlogsumexp float32 donate: {inputs: ieylydva, cases: 44, ulps: [0.69, 4.1]}
  cumlogsumexp float32 eager: {inputs: pexgadqj, cases: 44, ulps: [0.82, 3.8]}
  cumlogsumexp float32 grad: {inputs: lukhbjfa, cases: 45, elements: 252168, machine: mawc, witnesses: [cseao], ulps: [1.1, 1.3e5], inaccurate: [many_axes/ramp 1102 4.8, medium/specials 68 1.4e5, witness-cseao 21 6.8], excused: [medium/breakpoints 1, medium/halves 2, medium/random_bits 7, medium/whole_domain 47]}
  cumlogsumexp float32 grad+vmap: {inputs: wwkygprq, cases: 44, elements: 214448, machine: mawc, ulps: [3.1, 190], inaccurate: [medium/landmarks 25 69, medium/large_mean 1040 4.5, medium/specials 23 7.5e4], excused: [medium/breakpoints 44, small/ordinary 1, small/specials 2]}
  cumlogsumexp float32 jit: {inputs: hnbergdq, cases: 44, ulps: [0.25, 2.2]}
  cumlogsumexp float32 layout: {inputs: tvzobhmh, cases: 44, ulps: [0.49, 2.4]}
  cumlogsumexp float32 sharded: {inputs: pnbpqmbg, cases: 44, ulps: [1.2, 30]}
  cumlogsumexp float32 vmap: {inputs: jfbgkskd, cases: 44, ulps: [0.7, 2.6]}
  cumlogsumexp float64 jit: {inputs: msscghla, cases: 44, ulps: [0, 2.9]}
  cummax bfloat16 jit: {inputs: ajknuqrp, cases: 44, ulps: [0, 0]}
  cummax float16 jit: {inputs: oifiztmi, cases: 44, ulps: [0, 0]}
  cummax float32 const: {inputs: urgwjfnm, cases: 44, ulps: [0, 0]}
  cummax float32 donate: {inputs: gcsipxwe, cases: 44, ulps: [0, 0]}
  cummax float32 eager: {inputs: cfkukrwd, cases: 44, ulps: [0, 0]}
  cummax float32 grad: {inputs: xztdeamp, cases: 44, ulps: [0, 1.2]}
  cummax float32 grad+vmap: {inputs: wduqgexh, cases: 44, ulps: [0, 1.3]}
  cummax float32 jit: {inputs: vyrwsakq, cases: 44, ulps: [0, 0]}
  cummax float32 layout: {inputs: wrqjozsv, cases: 44, ulps: [0, 0]}
  cummax float32 sharded: {inputs: ijnsqrtn, cases: 44, ulps: [0, 0]}
  cummax float32 vmap: {inputs: ebyhbahm, cases: 44, ulps: [0, 0]}
  cummax float64 jit: {inputs: ubejomdn, cases: 44, ulps: [0, 0]}
  cummax float8_e4m3fn jit: {inputs: zpesobug, cases: 44, ulps: [0, 0]}
  cummax float8_e5m2 jit: {inputs: mkbdnpfv, cases: 44, ulps: [0, 0]}
  cummax int16 jit: {inputs: jiuxzssj, cases: 33}
  cummax int32 jit: {inputs: uggvpvwq, cases: 33}
  cummax int64 jit: {inputs: dopikxhx, cases: 33}
  cummax int8 jit: {inputs: gftxytqe, cases: 33}
  cummax uint16 jit: {inputs: blvpglvl, cases: 33}
  cummax uint32 jit: {inputs: jbrxxqrt, cases: 33}
  cummax uint64 jit: {inputs: nuyscvig, cases: 33}
  cummax uint8 jit: {inputs: rcmeabzf, cases: 33}
  cummin bfloat16 jit: {inputs: qgyeaitb, cases: 44, ulps: [0, 0]}
  cummin float16 jit: {inputs: ikojikbe, cases: 44, ulps: [0, 0]}
  cummin float32 const: {inputs: znescmnj, cases: 44, ulps: [0, 0]}
  cummin float32 donate: {inputs: tgdavrir, cases: 44, ulps: [0, 0]}
  cummin float32 eager: {inputs: hfqxmokr, cases: 44, ulps: [0, 0]}
  cummin float32 grad: {inputs: tdhmsekv, cases: 44, ulps: [0, 1.4]}
  cummin float32 grad+vmap: {inputs: jyqfurok, cases: 44, ulps: [0, 1.5]}
  cummin float32 jit: {inputs: ruclaaor, cases: 44, ulps: [0, 0]}
  cummin float32 layout: {inputs: qzblpuho, cases: 44, ulps: [0, 0]}
  cummin float32 sharded: {inputs: ptsikwmb, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [scalar/one_special 3, scalar/specials 917]}
  cummin float32 vmap: {inputs: uuteaoqa, cases: 44, ulps: [0, 0]}
  cummin float64 jit: {inputs: ovowymwx, cases: 44, ulps: [0, 0]}
  cummin float8_e4m3fn jit: {inputs: qgefkndj, cases: 44, ulps: [0, 0]}
  cummin float8_e5m2 jit: {inputs: iklrrvfr, cases: 44, ulps: [0, 0]}
  cummin int16 jit: {inputs: xxuswutl, cases: 33}
  cummin int32 jit: {inputs: pfdsasul, cases: 33}
  cummin int64 jit: {inputs: unqupfob, cases: 33}
  cummin int8 jit: {inputs: zhqvqrwj, cases: 33}
  cummin uint16 jit: {inputs: ypdioozt, cases: 33}
  cummin uint32 jit: {inputs: whusdiyb, cases: 33}
  cummin uint64 jit: {inputs: xxhqxbtv, cases: 33}
  cummin uint8 jit: {inputs: mzrvribg, cases: 33}
  cumprod bfloat16 jit: {inputs: vhjfkmkt, cases: 44, ulps: [0.01, 7.5]}
  cumprod complex128 jit: {inputs: ytvfslmg, cases: 44, ulps: [0.53, 13]}
  cumprod complex64 jit: {inputs: dakhcgbd, cases: 44, ulps: [0.46, 11]}
  cumprod float16 jit: {inputs: zuhutgyv, cases: 44, ulps: [0, 4]}
  cumprod float32 const: {inputs: yliwkgwa, cases: 44, ulps: [0, 3.2]}
  cumprod float32 donate: {inputs: vhfvwfut, cases: 44, ulps: [0, 13]}
  cumprod float32 eager: {inputs: ycxavrdz, cases: 44, ulps: [0, 9.6]}
  cumprod float32 grad: {inputs: dqqomzne, cases: 45, machine: mawc, witnesses: [ahznj], ulps: [0, 19], wrong NaN: [tile/small_integers 2, witness-ahznj 1]}
  cumprod float32 grad+vmap: {inputs: plbubcda, cases: 44, ulps: [0.3, 8]}
  cumprod float32 hessian: {inputs: osjcpaoo, cases: 44, elements: 11508, ulps: [0, 3.6], excused: [long/one_sign 40, long/one_special 42, long/ordinary 697, long/small_integers 633, medium/breakpoints 143, medium/landmarks 157, medium/log_uniform 198, medium/specials 154, tile/ordinary 257, tile/small_integers 193]}
  cumprod float32 jit: {inputs: cbfjfqxt, cases: 44, ulps: [0, 10]}
  cumprod float32 layout: {inputs: lunmkncz, cases: 44, ulps: [0.52, 4]}
  cumprod float32 sharded: {inputs: ybaistti, cases: 44, ulps: [0, 4.2]}
  cumprod float32 vmap: {inputs: ilmqkaeg, cases: 44, ulps: [0, 7.2]}
  cumprod float64 jit: {inputs: xcmizyef, cases: 44, ulps: [0, 9]}
  cumprod int16 jit: {inputs: akiygwoq, cases: 33}
  cumprod int32 jit: {inputs: zckoszio, cases: 33}
  cumprod int64 jit: {inputs: rqhsepen, cases: 33}
  cumprod int8 jit: {inputs: hrtcbhxz, cases: 33}
  cumprod uint16 jit: {inputs: mlipudnq, cases: 33}
  cumprod uint32 jit: {inputs: gkwjtyuy, cases: 33}
  cumprod uint64 jit: {inputs: ndyrbybl, cases: 33}
  cumprod uint8 jit: {inputs: hjzjwtgi, cases: 33}
  cumprod_flat float32 grad: {inputs: rddfpnpa, cases: 44, ulps: [0.42, 16]}
  cumprod_flat float32 jit: {inputs: cbqwvwdm, cases: 42, ulps: [0, 1.8]}
  cumsum bfloat16 jit: {inputs: jegnlwbe, cases: 44, ulps: [0.31, 2.8]}
  cumsum complex128 jit: {inputs: wsbxamho, cases: 44, ulps: [0.11, 3]}
  cumsum complex64 jit: {inputs: nevguttv, cases: 44, ulps: [0, 3.3]}
  cumsum float16 jit: {inputs: dguquiul, cases: 44, ulps: [0.11, 2]}
  cumsum float32 const: {inputs: aczmfdva, cases: 45, ulps: [0, 2.4]}
  cumsum float32 donate: {inputs: ubxpywrk, cases: 45, ulps: [0, 2.1]}
  cumsum float32 eager: {inputs: zhixelzj, cases: 45, ulps: [0.53, 5.6]}
  cumsum float32 grad: {inputs: upzmymkq, cases: 45, ulps: [0, 2.5]}
  cumsum float32 grad+vmap: {inputs: xrfhlweu, cases: 45, ulps: [0, 2.1]}
  cumsum float32 jit: {inputs: nxrnwabb, cases: 45, ulps: [0, 3]}
  cumsum float32 layout: {inputs: nadpnoch, cases: 44, ulps: [0.58, 2.8]}
  cumsum float32 sharded: {inputs: yxrqfblh, cases: 45, ulps: [0, 11]}
  cumsum float32 vmap: {inputs: jvnsfkkq, cases: 45, ulps: [0, 2.2]}
  cumsum float64 jit: {inputs: bhtrpqxm, cases: 44, ulps: [0, 2.1]}
  cumsum int16 jit: {inputs: bpeercjm, cases: 33}
  cumsum int32 jit: {inputs: jmxjqomw, cases: 33}
  cumsum int64 jit: {inputs: tqloosrd, cases: 33}
  cumsum int8 jit: {inputs: sxtligjn, cases: 33}
  cumsum uint16 jit: {inputs: uwyngkqx, cases: 33}
  cumsum uint32 jit: {inputs: zbhheuny, cases: 33}
  cumsum uint64 jit: {inputs: llujilhc, cases: 33}
  cumsum uint8 jit: {inputs: alrulvvc, cases: 33}
  cumsum_flat float32 grad: {inputs: daytdwci, cases: 44, ulps: [0.31, 2.7]}
  cumsum_flat float32 jit: {inputs: dxvaeqwh, cases: 44, ulps: [0, 4.2]}
  cumulative_prod float32 grad: {inputs: mbwgxmfb, cases: 44, machine: mawc, ulps: [0.04, 6.9], wrong NaN: [tile/small_integers 15]}
  cumulative_prod float32 jit: {inputs: aufjjmzp, cases: 44, ulps: [0, 7.8]}
  cumulative_sum float32 grad: {inputs: ioqhyedx, cases: 44, ulps: [0, 2.5]}
  cumulative_sum float32 jit: {inputs: oipapgro, cases: 44, ulps: [0, 2.7]}
  custom_linear_solve bfloat16 jit: {inputs: psbnbvoi, cases: 44, ulps: [0, 2]}
  custom_linear_solve float16 jit: {inputs: fjpjgsso, cases: 44, ulps: [0, 0]}
  custom_linear_solve float32 const: {inputs: sllhgkjh, cases: 44, ulps: [0, 2]}
  custom_linear_solve float32 donate: {inputs: hijqonap, cases: 44, ulps: [0, 1.3]}
  custom_linear_solve float32 eager: {inputs: qndmkebw, cases: 44, ulps: [0, 2]}
  custom_linear_solve float32 grad: {inputs: zsygxxtb, cases: 44, ulps: [1.2, 2]}
  custom_linear_solve float32 grad+vmap: {inputs: xvfljuzo, cases: 44, ulps: [0, 2.8]}
  custom_linear_solve float32 jit: {inputs: ycxbuxrh, cases: 44, ulps: [0, 2]}
  custom_linear_solve float32 layout: {inputs: qdpzhjqy, cases: 44, ulps: [0, 2]}
  custom_linear_solve float32 sharded: {inputs: owvqiehr, cases: 44, ulps: [0, 2]}
  custom_linear_solve float32 vmap: {inputs: jhhmtmwa, cases: 44, ulps: [0, 2]}
  custom_linear_solve float64 jit: {inputs: ikalorol, cases: 44, ulps: [0, 2]}
  dawsn bfloat16 jit: {inputs: didhdunk, cases: 44, ulps: [0, 4]}
  dawsn float16 jit: {inputs: blkstjrw, cases: 44, ulps: [0, 0.5]}
  dawsn float32 const: {inputs: qealfmik, cases: 44, ulps: [1.8, 14]}
  dawsn float32 donate: {inputs: pilbqvys, cases: 44, ulps: [1.6, 13]}
  dawsn float32 eager: {inputs: mbuvpcez, cases: 44, ulps: [1.5, 15]}
  dawsn float32 grad: {inputs: tkyabwtn, cases: 44, ulps: [830, 3.2e4]}
  dawsn float32 grad+vmap: {inputs: nafjhrow, cases: 44, ulps: [2200, 1.1e5]}
  dawsn float32 jit: {inputs: mxvvxayn, cases: 44, ulps: [1.7, 16]}
  dawsn float32 layout: {inputs: wmcqpmif, cases: 44, ulps: [1.6, 9]}
  dawsn float32 sharded: {inputs: zoncvkwp, cases: 44, ulps: [1.6, 15]}
  dawsn float32 vmap: {inputs: nizbsfkq, cases: 44, ulps: [1.8, 15]}
  dawsn float64 jit: {inputs: zkocwyih, cases: 44, ulps: [6.5, 97]}
  dce_sink bfloat16 jit: {inputs: ihcsdqez, cases: 44, ulps: [0, 0]}
  dce_sink complex128 jit: {inputs: gmxzkjhd, cases: 44, ulps: [0, 0]}
  dce_sink complex64 jit: {inputs: mcxmfuqd, cases: 44, ulps: [0, 0]}
  dce_sink float16 jit: {inputs: npzcwzft, cases: 44, ulps: [0, 0]}
  dce_sink float32 const: {inputs: qllusqia, cases: 44, ulps: [0, 0]}
  dce_sink float32 donate: {inputs: mzqnxgmx, cases: 44, ulps: [0, 0]}
  dce_sink float32 eager: {inputs: uttgrdub, cases: 44, ulps: [0, 0]}
  dce_sink float32 grad: {inputs: hxvdzzli, cases: 44, ulps: [0, 0]}
  dce_sink float32 grad+vmap: {inputs: nnsnvyig, cases: 44, ulps: [0, 0]}
  dce_sink float32 jit: {inputs: sfwjusfw, cases: 44, ulps: [0, 0]}
  dce_sink float32 layout: {inputs: mrqlwnkx, cases: 44, ulps: [0, 0]}
  dce_sink float32 sharded: {inputs: cibocvae, cases: 44, ulps: [0, 0]}
  dce_sink float32 vmap: {inputs: urwtgnmz, cases: 44, ulps: [0, 0]}
  dce_sink float64 jit: {inputs: sayvjfqf, cases: 44, ulps: [0, 0]}
  dce_sink int16 jit: {inputs: uizqgskt, cases: 33}
  dce_sink int32 jit: {inputs: talizyta, cases: 33}
  dce_sink int64 jit: {inputs: ujksmegr, cases: 33}
  dce_sink int8 jit: {inputs: mcqjnfae, cases: 33}
  dce_sink uint16 jit: {inputs: sattraqs, cases: 33}
  dce_sink uint32 jit: {inputs: nxpheqwz, cases: 33}
  dce_sink uint64 jit: {inputs: scuiutbl, cases: 33}
  dce_sink uint8 jit: {inputs: rrbfabrm, cases: 33}
  dct float32 const: {inputs: utmdyfou, cases: 44, ulps: [1, 8.1]}
  dct float32 donate: {inputs: jlvhmlej, cases: 44, ulps: [0.95, 3.6]}
  dct float32 eager: {inputs: bgbwxpsb, cases: 44, ulps: [1.2, 6.5]}
  dct float32 grad: {inputs: jnhujzdk, cases: 44, elements: 184071, ulps: [0.79, 1.6], skipped: [long]}
  dct float32 grad+vmap: {inputs: yhedgbhd, cases: 44, elements: 201881, ulps: [1.2, 2.2], skipped: [many_axes]}
  dct float32 jit: {inputs: gqktussl, cases: 44, ulps: [1.4, 3.4]}
  dct float32 layout: {inputs: ptjbooec, cases: 44, ulps: [1.1, 16]}
  dct float32 sharded: {inputs: gldzmthi, cases: 44, ulps: [1.8, 15], error: [edge, many_axes, small]}
  dct float32 vmap: {inputs: kvyffajm, cases: 44, ulps: [1.1, 4.8]}
  dct float64 jit: {inputs: uemwwrql, cases: 44, ulps: [1.6, 8.4]}
  dctn float32 grad: {inputs: ifdtuqgh, cases: 44, ulps: [0.7, 2.9]}
  dctn float32 jit: {inputs: kiwwgyhl, cases: 44, ulps: [0.77, 2.6]}
  deg2rad bfloat16 jit: {inputs: flrfpxso, cases: 44, ulps: [0.52, 4.1]}
  deg2rad float16 jit: {inputs: juieaxdi, cases: 44, ulps: [0.78, 0.81]}
  deg2rad float32 const: {inputs: yuilfowc, cases: 44, ulps: [0.59, 0.63]}
  deg2rad float32 donate: {inputs: xlnmqifj, cases: 44, ulps: [0.6, 16]}
  deg2rad float32 eager: {inputs: nenqvuqs, cases: 44, ulps: [0.6, 16]}
  deg2rad float32 grad: {inputs: qoemxmvk, cases: 44, ulps: [0, 0.63]}
  deg2rad float32 grad+vmap: {inputs: pgyezezj, cases: 44, ulps: [0, 0.63]}
  deg2rad float32 jit: {inputs: uxtfgggg, cases: 44, ulps: [0.61, 16]}
  deg2rad float32 layout: {inputs: xrxsoxte, cases: 44, ulps: [0.61, 14]}
  deg2rad float32 sharded: {inputs: rwjliozh, cases: 44, ulps: [0.61, 8.8]}
  deg2rad float32 vmap: {inputs: uqapfmek, cases: 44, ulps: [0.61, 16]}
  deg2rad float64 jit: {inputs: hkpjtmdq, cases: 44, ulps: [0.63, 13]}
  delete float32 grad: {inputs: pydqhmlh, cases: 44, ulps: [0, 0]}
  delete float32 jit: {inputs: mldlovfz, cases: 44, ulps: [0, 0]}
  dense bfloat16 jit: {inputs: ukhwddmj, cases: 44, ulps: [0, 0.88]}
  dense float16 jit: {inputs: qucwjyqk, cases: 44, ulps: [0.07, 1]}
  dense float32 const: {inputs: aaynwskm, cases: 44, ulps: [0.19, 7]}
  dense float32 donate: {inputs: bqekivro, cases: 44, ulps: [0, 2.9], skipped: [edge, large, long, many_axes, medium, small]}
  dense float32 eager: {inputs: tjdpposr, cases: 44, ulps: [0, 6.6]}
  dense float32 grad: {inputs: rbltilao, cases: 44, ulps: [0, 270]}
  dense float32 grad+vmap: {inputs: iujuqnzk, cases: 44, ulps: [0, 5.7]}
  dense float32 jit: {inputs: gwvtwkcy, cases: 44, ulps: [0, 8.2]}
  dense float32 layout: {inputs: abdknkaq, cases: 44, ulps: [0.25, 2.2]}
  dense float32 sharded: {inputs: gdvbamdu, cases: 44, ulps: [0.02, 1.5]}
  dense float32 vmap: {inputs: ikfyswjw, cases: 44, ulps: [0, 2.6]}
  dense float64 jit: {inputs: qdifwtrf, cases: 44, ulps: [0, 2.1]}
  dense int16 jit: {inputs: kkjgydcn, cases: 33}
  dense int32 jit: {inputs: jreajmpp, cases: 33}
  dense int64 jit: {inputs: desuotob, cases: 33}
  dense int8 jit: {inputs: brvxyorg, cases: 33}
  dense uint16 jit: {inputs: kkurhkxl, cases: 33}
  dense uint32 jit: {inputs: lvuyrmgm, cases: 33}
  dense uint64 jit: {inputs: zxdyixmo, cases: 33}
  dense uint8 jit: {inputs: hewhtjfr, cases: 33}
  depth_to_space bfloat16 jit: {inputs: xovydeam, cases: 44, ulps: [0, 0]}
  depth_to_space bool jit: {inputs: hoswczyc, cases: 33}
  depth_to_space complex128 jit: {inputs: ossmvrxx, cases: 44, ulps: [0, 0]}
  depth_to_space complex64 jit: {inputs: jogbdvom, cases: 44, ulps: [0, 0]}
  depth_to_space float16 jit: {inputs: jfitcuyj, cases: 44, ulps: [0, 0]}
  depth_to_space float32 const: {inputs: taphwphj, cases: 44, ulps: [0, 0]}
  depth_to_space float32 donate: {inputs: nmtcxpqd, cases: 44, ulps: [0, 0], skipped: [edge, empty, long, medium, scalar, small]}
  depth_to_space float32 eager: {inputs: xderzhtz, cases: 44, ulps: [0, 0]}
  depth_to_space float32 grad: {inputs: nndfwcar, cases: 44, ulps: [0, 0]}
  depth_to_space float32 grad+vmap: {inputs: drptaeoq, cases: 44, ulps: [0, 0]}
  depth_to_space float32 jit: {inputs: snbuiubb, cases: 44, ulps: [0, 0]}
  depth_to_space float32 layout: {inputs: kvwupsdy, cases: 44, ulps: [0, 0]}
  depth_to_space float32 sharded: {inputs: apdvnzti, cases: 44, ulps: [0, 0]}
  depth_to_space float32 vmap: {inputs: uxpdwgnk, cases: 44, ulps: [0, 0]}
  depth_to_space float64 jit: {inputs: sjdqntal, cases: 44, ulps: [0, 0]}
  depth_to_space float8_e4m3fn jit: {inputs: xazvnozk, cases: 44, ulps: [0, 0]}
  depth_to_space float8_e5m2 jit: {inputs: tvmnswio, cases: 44, ulps: [0, 0]}
  depth_to_space int16 jit: {inputs: gknnbuwn, cases: 33}
  depth_to_space int32 jit: {inputs: rxqckjmb, cases: 33}
  depth_to_space int64 jit: {inputs: mulxvcor, cases: 33}
  depth_to_space int8 jit: {inputs: cpmkrcku, cases: 33}
  depth_to_space uint16 jit: {inputs: bhruncfx, cases: 33}
  depth_to_space uint32 jit: {inputs: algzxakn, cases: 33}
  depth_to_space uint64 jit: {inputs: vuucpaid, cases: 33}
  depth_to_space uint8 jit: {inputs: uvpfhohm, cases: 33}
  depthwise_conv2d bfloat16 jit: {inputs: zohwanck, cases: 44, ulps: [0, 0]}
  depthwise_conv2d complex128 jit: {inputs: ismnfxxt, cases: 44, machine: mawc, ulps: [0, 1.3], wrong NaN: [small/log_uniform 12, small/small_integers 4, small/specials 7]}
  depthwise_conv2d complex64 jit: {inputs: zvthdnrt, cases: 44, machine: mawc, ulps: [0, 3.9], wrong NaN: [large/small_integers 12], wrong infinity: [large/one_special 8]}
  depthwise_conv2d float16 jit: {inputs: egtnglpl, cases: 44, ulps: [0, 0.13]}
  depthwise_conv2d float32 const: {inputs: bsdorkqt, cases: 44, ulps: [0, 1]}
  depthwise_conv2d float32 donate: {inputs: dpzawqvr, cases: 44, ulps: [0, 0.74], skipped: [empty, large, long, many_axes, medium, tile]}
  depthwise_conv2d float32 eager: {inputs: ftswsdxw, cases: 44, ulps: [0, 2.2]}
  depthwise_conv2d float32 grad: {inputs: waqgrwwx, cases: 44, ulps: [0, 3.4]}
  depthwise_conv2d float32 grad+vmap: {inputs: lhrpycnp, cases: 44, ulps: [0, 3.7]}
  depthwise_conv2d float32 jit: {inputs: vmhpiehp, cases: 44, ulps: [0, 0.61]}
  depthwise_conv2d float32 layout: {inputs: hndxaedt, cases: 44, ulps: [0, 0.86]}
  depthwise_conv2d float32 sharded: {inputs: znqrpbfd, cases: 44, ulps: [0, 2.1]}
  depthwise_conv2d float32 vmap: {inputs: fifrkdmw, cases: 44, ulps: [0.29, 1.1]}
  depthwise_conv2d float64 jit: {inputs: lzjcdfwt, cases: 44, machine: mawc, ulps: [0, 1.2], wrong NaN: [small/specials 30]}
  depthwise_conv2d int16 jit: {inputs: bjdovozi, cases: 33}
  depthwise_conv2d int32 jit: {inputs: pfkeemmf, cases: 33}
  depthwise_conv2d int64 jit: {inputs: kcfdfpxp, cases: 33}
  depthwise_conv2d int8 jit: {inputs: qskiroky, cases: 33}
  depthwise_conv2d uint16 jit: {inputs: sndgqaaz, cases: 33}
  depthwise_conv2d uint32 jit: {inputs: ouqmdyeq, cases: 33}
  depthwise_conv2d uint64 jit: {inputs: bjvvcblc, cases: 33}
  depthwise_conv2d uint8 jit: {inputs: dgzznzjx, cases: 33}
  dequantized_matmul float4_e2m1fn jit: {inputs: srfvlqor, cases: 44, ulps: [0.37, 7.1]}
  dequantized_matmul int4 jit: {inputs: bwinmrts, cases: 44, ulps: [0.38, 38]}
  dequantized_matmul uint4 jit: {inputs: doppjieh, cases: 44, ulps: [0.43, 14]}
  det complex128 jit: {inputs: vdakhmyw, cases: 44, ulps: [4, 1.6e5]}
  det complex64 jit: {inputs: dfvqsfxe, cases: 44, ulps: [6.3, 9100]}
  det float32 const: {inputs: pualblco, cases: 44, ulps: [2.9, 5000]}
  det float32 donate: {inputs: brdtoshq, cases: 42, skipped: [all]}
  det float32 eager: {inputs: dwnvbznt, cases: 44, ulps: [4.6, 150]}
  det float32 grad: {inputs: kgvfesbv, cases: 42, ulps: [2, 720], error: [empty]}
  det float32 grad+vmap: {inputs: gpemrcgf, cases: 44, ulps: [1.8, 360], error: [empty]}
  det float32 jit: {inputs: ziyufilo, cases: 44, ulps: [2.4, 160]}
  det float32 layout: {inputs: rpdtvzsq, cases: 44, ulps: [3.7, 38]}
  det float32 sharded: {inputs: dqjjeegy, cases: 45, machine: mawc, witnesses: [tqjwv], ulps: [3.4, 4100], inaccurate: [witness-tqjwv 1 1.4]}
  det float32 vmap: {inputs: zgepirek, cases: 44, ulps: [4.7, 110]}
  det float64 jit: {inputs: fqwjneie, cases: 44, ulps: [1, 1.4e12]}
  detrend float32 grad: {inputs: mynwfucn, cases: 44, ulps: [0.7, 8500]}
  detrend float32 jit: {inputs: qdmlglkz, cases: 44, ulps: [0.85, 5400]}
  device_put bfloat16 jit: {inputs: vdxczdji, cases: 44, ulps: [0, 0]}
  device_put bool jit: {inputs: uimznklx, cases: 33}
  device_put complex128 jit: {inputs: gmnklmsk, cases: 44, ulps: [0, 0]}
  device_put complex64 jit: {inputs: uzshvcgj, cases: 44, ulps: [0, 0]}
  device_put float16 jit: {inputs: ukbggjun, cases: 44, ulps: [0, 0]}
  device_put float32 const: {inputs: osuttljn, cases: 44, ulps: [0, 0]}
  device_put float32 donate: {inputs: kzrtqxbw, cases: 44, ulps: [0, 0]}
  device_put float32 eager: {inputs: oviocvts, cases: 44, ulps: [0, 0]}
  device_put float32 grad: {inputs: hicfcakk, cases: 44, ulps: [0, 0]}
  device_put float32 grad+vmap: {inputs: iullkfpf, cases: 44, ulps: [0, 0]}
  device_put float32 jit: {inputs: dpnlrgwf, cases: 44, ulps: [0, 0]}
  device_put float32 layout: {inputs: uronkwve, cases: 44, ulps: [0, 0]}
  device_put float32 sharded: {inputs: ebjrjghr, cases: 44, ulps: [0, 0]}
  device_put float32 vmap: {inputs: rrtrikds, cases: 44, ulps: [0, 0]}
  device_put float64 jit: {inputs: vckgnaej, cases: 44, ulps: [0, 0]}
  device_put float8_e4m3fn jit: {inputs: wyttbwbv, cases: 44, ulps: [0, 0]}
  device_put float8_e5m2 jit: {inputs: retqzrmu, cases: 44, ulps: [0, 0]}
  device_put int16 jit: {inputs: ssfxynar, cases: 33}
  device_put int32 jit: {inputs: gnuypzmu, cases: 33}
  device_put int64 jit: {inputs: ohcskxlj, cases: 33}
  device_put int8 jit: {inputs: lctjiglb, cases: 33}
  device_put uint16 jit: {inputs: hjdedvyb, cases: 33}
  device_put uint32 jit: {inputs: bwmijygw, cases: 33}
  device_put uint64 jit: {inputs: shnkregv, cases: 33}
  device_put uint8 jit: {inputs: cgmqxdpp, cases: 33}
  dft float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  dft float32 jit: {inputs: unvbdgfj, cases: 44, ulps: [78, 90]}
  diag bfloat16 jit: {inputs: ahsxrdur, cases: 44, ulps: [0, 0]}
  diag bool jit: {inputs: qkyvqhbe, cases: 33}
  diag complex128 jit: {inputs: viflsqro, cases: 44, ulps: [0, 0]}
  diag complex64 jit: {inputs: rlglntza, cases: 44, ulps: [0, 0]}
  diag float16 jit: {inputs: dcrxmjxu, cases: 44, ulps: [0, 0]}
  diag float32 const: {inputs: bhbojqwl, cases: 44, ulps: [0, 0]}
  diag float32 donate: {inputs: hfhzjsqo, cases: 44, skipped: [all]}
  diag float32 eager: {inputs: ouvytqvv, cases: 44, ulps: [0, 0]}
  diag float32 grad: {inputs: fvrcwzxw, cases: 44, ulps: [0, 0]}
  diag float32 grad+vmap: {inputs: otkniean, cases: 44, ulps: [0, 0]}
  diag float32 jit: {inputs: sbystied, cases: 44, ulps: [0, 0]}
  diag float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  diag float32 sharded: {inputs: yxjdeahz, cases: 44, ulps: [0, 0]}
  diag float32 vmap: {inputs: eymqdraj, cases: 44, ulps: [0, 0]}
  diag float64 jit: {inputs: nboisaia, cases: 44, ulps: [0, 0]}
  diag float8_e4m3fn jit: {inputs: ikelrvmj, cases: 44, ulps: [0, 0]}
  diag float8_e5m2 jit: {inputs: xsitwsve, cases: 44, ulps: [0, 0]}
  diag int16 jit: {inputs: ucflavly, cases: 33}
  diag int32 jit: {inputs: omzxnjqu, cases: 33}
  diag int64 jit: {inputs: whjdkepk, cases: 33}
  diag int8 jit: {inputs: vyhpcbgt, cases: 33}
  diag uint16 jit: {inputs: ugmzfdhz, cases: 33}
  diag uint32 jit: {inputs: mvnpfnqk, cases: 33}
  diag uint64 jit: {inputs: vakdsqbs, cases: 33}
  diag uint8 jit: {inputs: ypknpyip, cases: 33}
  diag_indices int32 jit: {inputs: zzykhcoj, cases: 27}
  diag_indices_from int32 jit: {inputs: giyaxxbe, cases: 29}
  diagflat float32 grad: {inputs: fnojtlgi, cases: 44, ulps: [0, 0]}
  diagflat float32 jit: {inputs: zizvklgn, cases: 44, ulps: [0, 0]}
  diagonal bfloat16 jit: {inputs: lzqtdgpf, cases: 44, ulps: [0, 0]}
  diagonal bool jit: {inputs: ykbpondf, cases: 33}
  diagonal complex128 jit: {inputs: gnrjsktg, cases: 44, ulps: [0, 0]}
  diagonal complex64 jit: {inputs: ltdxubdt, cases: 44, ulps: [0, 0]}
  diagonal float16 jit: {inputs: enlwuzwp, cases: 44, ulps: [0, 0]}
  diagonal float32 const: {inputs: cualgkij, cases: 44, ulps: [0, 0]}
  diagonal float32 donate: {inputs: alpqpphy, cases: 44, skipped: [all]}
  diagonal float32 eager: {inputs: xrdwypql, cases: 44, ulps: [0, 0]}
  diagonal float32 grad: {inputs: ewsfhyiv, cases: 44, ulps: [0, 0]}
  diagonal float32 grad+vmap: {inputs: xdzjxfcx, cases: 44, ulps: [0, 0]}
  diagonal float32 jit: {inputs: gyrvzhya, cases: 44, ulps: [0, 0]}
  diagonal float32 layout: {inputs: puozqihm, cases: 44, ulps: [0, 0]}
  diagonal float32 sharded: {inputs: pkjohrpk, cases: 44, ulps: [0, 0]}
  diagonal float32 vmap: {inputs: suzhhljw, cases: 44, ulps: [0, 0]}
  diagonal float64 jit: {inputs: qroqarlf, cases: 44, ulps: [0, 0]}
  diagonal float8_e4m3fn jit: {inputs: snwgjfju, cases: 44, ulps: [0, 0]}
  diagonal float8_e5m2 jit: {inputs: fitvfbce, cases: 44, ulps: [0, 0]}
  diagonal int16 jit: {inputs: bkntvwrz, cases: 33}
  diagonal int32 jit: {inputs: naktcrao, cases: 33}
  diagonal int64 jit: {inputs: ltcfggge, cases: 33}
  diagonal int8 jit: {inputs: bmmnlmgz, cases: 33}
  diagonal uint16 jit: {inputs: eiibfzrt, cases: 33}
  diagonal uint32 jit: {inputs: gqcfzovt, cases: 33}
  diagonal uint64 jit: {inputs: gtfzvtud, cases: 33}
  diagonal uint8 jit: {inputs: cxnfpndp, cases: 33}
  diff bfloat16 jit: {inputs: hfnxazhj, cases: 44, ulps: [0, 1.1]}
  diff bool jit: {inputs: qgnfnsha, cases: 33}
  diff complex128 jit: {inputs: leuelrfi, cases: 44, ulps: [0, 1.1]}
  diff complex64 jit: {inputs: juuxvczs, cases: 44, ulps: [0, 1]}
  diff float16 jit: {inputs: oqqjoyso, cases: 44, ulps: [0, 1.1]}
  diff float32 const: {inputs: mnllejpc, cases: 44, ulps: [0, 3.7e4]}
  diff float32 donate: {inputs: kxucofqh, cases: 44, skipped: [all]}
  diff float32 eager: {inputs: gxwttqza, cases: 44, ulps: [0, 1.1]}
  diff float32 grad: {inputs: rliuqsyz, cases: 44, ulps: [0, 0.88]}
  diff float32 grad+vmap: {inputs: ugfydotu, cases: 44, ulps: [0, 1.2]}
  diff float32 jit: {inputs: cwnkcsus, cases: 44, ulps: [0, 1.1]}
  diff float32 layout: {inputs: ysiwzqov, cases: 44, ulps: [0, 0.94]}
  diff float32 sharded: {inputs: harhuxat, cases: 44, ulps: [0, 1.2e4]}
  diff float32 vmap: {inputs: gcdllotz, cases: 44, ulps: [0, 0.94]}
  diff float64 jit: {inputs: eqpwebhd, cases: 44, ulps: [0, 1.1]}
  diff int16 jit: {inputs: ipnxpjbx, cases: 33}
  diff int32 jit: {inputs: fkluxkut, cases: 33}
  diff int64 jit: {inputs: trzrfmqp, cases: 33}
  diff int8 jit: {inputs: pklnbxad, cases: 33}
  diff uint16 jit: {inputs: qfqufrut, cases: 33}
  diff uint32 jit: {inputs: xmcxohou, cases: 33}
  diff uint64 jit: {inputs: xsckgyem, cases: 33}
  diff uint8 jit: {inputs: ripxqazq, cases: 33}
  diff_with_ends float32 grad: {inputs: jgnsdhrk, cases: 44, ulps: [0, 1]}
  diff_with_ends float32 jit: {inputs: mxynnurh, cases: 44, ulps: [0, 0.88]}
  digamma bfloat16 jit: {inputs: vgbqhafv, cases: 44, ulps: [0, 0.5]}
  digamma float16 jit: {inputs: isurlbni, cases: 44, ulps: [0, 2.5]}
  digamma float32 const: {inputs: kticprth, cases: 45, machine: mawc, ulps: [7.8, 14], inaccurate: [edge/one_special 29 59, edge/ordinary 33 94, long/one_sign 1 1, long/one_special 74 70, long/ordinary 83 210, many_axes/ordinary 295 800, medium/breakpoints 1 3.1, medium/dense_sweep 49 87, medium/landmarks 16 19, medium/log_uniform 1 13, medium/moderate_magnitudes 5 12, medium/near_one 2 1, medium/one_special 37 150, medium/ordinary 40 790, medium/random_bits 1 2, medium/whole_domain 7 11, small/ordinary 3 38, small/ties 40 1.3, tile/ordinary 12 7.1]}
  digamma float32 donate: {inputs: apumraco, cases: 45, machine: mawc, ulps: [7.8, 14], inaccurate: [large/one_special 2170 1.1e4, long/one_special 795 2.1e4, long/ordinary 816 980, medium/before_overflow 37 36, medium/breakpoints 5 3.9, medium/dense_sweep 89 140, medium/halves 137 1.8, medium/landmarks 95 38, medium/log_uniform 2 12, medium/moderate_magnitudes 19 39, medium/near_one 9 1.5, medium/one_magnitude 8 13, medium/one_special 161 350, medium/ordinary 164 2000, medium/random_bits 2 16, medium/whole_domain 28 10, tile/ordinary 2335 2.6e4]}
  digamma float32 eager: {inputs: uotlnbra, cases: 45, machine: mawc, ulps: [5.3, 16], inaccurate: [edge/one_special 11 5.7, edge/ordinary 14 15, large/one_special 6923 1.2e4, long/ordinary 594 660, many_axes/ordinary 251 200, medium/before_overflow 21 53, medium/breakpoints 5 26, medium/dense_sweep 66 82, medium/halves 51 1.8, medium/landmarks 29 23, medium/log_uniform 1 1.1, medium/moderate_magnitudes 11 330, medium/one_special 65 280, medium/ordinary 53 95, medium/random_bits 1 6.4, medium/whole_domain 9 9, small/ordinary 1 1.1, tile/ordinary 2389 1500]}
  digamma float32 grad: {inputs: orkkamsb, cases: 47, elements: 128353, machine: mawc, witnesses: [dhkpg, nsymh], ulps: [16, 22], wrong infinity: [medium/one_special 2, medium/whole_domain 1], inaccurate: [medium/halves 100 6.6e15, medium/landmarks 127 6.1e4, medium/log_uniform 50 6.1e4, medium/moderate_magnitudes 85 2.6e4, medium/one_magnitude 243 630, medium/one_special 115 4.1e31, medium/random_bits 69 6.1e4, medium/whole_domain 223 4.7e37, small/log_uniform 5 6.1e4, witness-dhkpg 1 6.1e4, witness-nsymh 1 6200], excused: [large/one_special 1, long/one_special 1, medium/specials 42, small/specials 5]}
  digamma float32 grad+vmap: {inputs: prusbghd, cases: 46, elements: 593236, machine: mawc, witnesses: [kwmrb], ulps: [17, 22], wrong infinity: [edge/ordinary 2, long/ordinary 1, medium/moderate_magnitudes 2, medium/ordinary 59, medium/whole_domain 7, witness-kwmrb 1], inaccurate: [edge/ordinary 72 1.7e36, long/ordinary 18 5e14, medium/landmarks 6971 4.2e27, medium/log_uniform 3456 4.7e36, medium/moderate_magnitudes 4660 1.6e32, medium/ordinary 5439 9e37, medium/random_bits 3736 1.6e33, medium/whole_domain 12128 7.9e34, small/log_uniform 74 3.6e4], excused: [large/one_special 1, medium/one_special 1, medium/specials 2665, small/specials 64]}
  digamma float32 jit: {inputs: inzkohoy, cases: 46, machine: mawc, witnesses: [gbcag], ulps: [4.9, 16], inaccurate: [edge/one_special 4 2.6, edge/ordinary 2 5.9, long/one_sign 39 290, long/one_special 198 44, long/ordinary 174 60, many_axes/ordinary 1124 3400, medium/before_overflow 20 82, medium/breakpoints 63 17, medium/dense_sweep 17 53, medium/halves 5 1.8, medium/landmarks 37 2400, medium/log_uniform 2 18, medium/moderate_magnitudes 6 4.5, medium/one_sign 27 13, medium/one_special 44 53, medium/random_bits 2 5.5, medium/whole_domain 5 9.7, small/log_uniform 2 3.3, small/one_special 18 21, tile/ordinary 2128 7800, witness-gbcag 1 36]}
  digamma float32 layout: {inputs: ovihfzvq, cases: 44, machine: mawc, ulps: [9.8, 16], inaccurate: [edge/one_special 3 48, edge/ordinary 3 3.6, empty/ordinary 2391 3000, large/one_special 5491 3e4, long/one_sign 61 130, medium/before_overflow 51 24, medium/breakpoints 6 7.3, medium/dense_sweep 61 73, medium/halves 1 1.8, medium/landmarks 92 27, medium/log_uniform 2 12, medium/moderate_magnitudes 18 20, medium/one_special 230 170, medium/ordinary 195 200, medium/random_bits 4 16, medium/sparse 1 3, medium/whole_domain 29 2500, scalar/one_special 296 130, scalar/ordinary 286 1100, small/log_uniform 1 1.1, small/one_special 1 18, small/ordinary 2 2.3, tile/ordinary 451 950]}
  digamma float32 sharded: {inputs: aklhqvgt, cases: 45, machine: mawc, ulps: [7.7, 15], inaccurate: [edge/ordinary 15 8.7, empty/ordinary 543 6300, large/one_special 4765 7300, long/one_sign 9 130, long/one_special 40 380, long/ordinary 29 13, medium/before_overflow 9 240, medium/breakpoints 1 5.4, medium/dense_sweep 29 68, medium/halves 39 1.8, medium/landmarks 26 19, medium/moderate_magnitudes 3 5.9, medium/one_special 18 10, medium/whole_domain 5 26, scalar/one_special 232 1800, scalar/ordinary 243 110, small/log_uniform 3 8.8, small/one_special 81 240, small/ordinary 29 81, tile/ordinary 19 8.5]}
  digamma float32 vmap: {inputs: ykqwwnfd, cases: 45, machine: mawc, ulps: [9.8, 12], inaccurate: [edge/one_special 22 19, large/one_special 2764 2300, long/one_sign 94 48, long/one_special 378 200, long/ordinary 350 500, many_axes/ordinary 740 350, medium/breakpoints 10 150, medium/dense_sweep 64 59, medium/halves 170 1.8, medium/landmarks 79 24, medium/log_uniform 3 7.1, medium/moderate_magnitudes 24 150, medium/near_one 1 1, medium/one_special 176 82, medium/ordinary 182 780, medium/random_bits 3 3.3, medium/whole_domain 33 180, scalar/one_special 2 2.8, scalar/ordinary 2 1.7, small/one_special 3 6.1, small/ordinary 5 11, tile/ordinary 4353 3.9e4]}
  digamma float64 jit: {inputs: ojvqmkyw, cases: 44, machine: mawc, ulps: [6, 36], inaccurate: [edge/one_special 10 7, edge/ordinary 8 3.3, large/one_special 4653 7700, long/one_special 81 240, long/ordinary 73 100, many_axes/ordinary 15 7, medium/breakpoints 6 14, medium/dense_sweep 53 100, medium/halves 4 6.9, medium/landmarks 204 4.3, medium/log_uniform 2 16, medium/moderate_magnitudes 22 15, medium/near_one 1 1.1, medium/one_magnitude 79 7, medium/one_special 138 240, medium/ordinary 132 230, medium/specials 77 6.9, medium/whole_domain 59 25, small/one_special 2 11, small/ordinary 2 1.6, small/specials 1 6.9, tile/ordinary 1393 2.6]}
  digitize float32 grad: {inputs: rdawkwdb, cases: 44, skipped: [all]}
  digitize float32 jit: {inputs: abbtrkjt, cases: 44}
  dirichlet_logpdf float32 grad: {inputs: gmydzbdn, cases: 44, ulps: [1.5, 13]}
  dirichlet_logpdf float32 jit: {inputs: awxihfiv, cases: 44, machine: mawc, ulps: [3.5, 38], wrong infinity: [edge/small_integers 8, medium/log_uniform 3]}
  dirichlet_pdf float32 grad: {inputs: ekaqloms, cases: 44, ulps: [6.1, 4100]}
  dirichlet_pdf float32 jit: {inputs: hklymtpq, cases: 44, machine: mawc, ulps: [5, 1300], inaccurate: [medium/breakpoints 2 4300, small/specials 2 22, tile/small_integers 10 6100]}
  divide bfloat16 jit: {inputs: ynagddmg, cases: 44, machine: mawc, ulps: [0, 1.8], wrong NaN: [medium/one_special 1], inaccurate: [medium/one_special 3 17, small/one_special 65 17]}
  divide complex128 jit: {inputs: wugvbhlf, cases: 44, ulps: [1, 2.2]}
  divide complex64 jit: {inputs: mtzfsnww, cases: 44, ulps: [1.4, 2]}
  divide float16 jit: {inputs: vhlttlfg, cases: 44, ulps: [0, 1.3]}
  divide float32 const: {inputs: zrqjecqn, cases: 45, machine: mawc, ulps: [1, 1.9], wrong NaN: [medium/breakpoints 4, medium/specials 30, small/specials 6], inaccurate: [medium/breakpoints 7 3.6e4, medium/specials 45 5.4e4]}
  divide float32 donate: {inputs: rajiinvo, cases: 45, machine: mawc, ulps: [0, 1.7], skipped: [example1], wrong NaN: [small/specials 1], inaccurate: [small/specials 1 3.9e4]}
  divide float32 eager: {inputs: wxghpzqt, cases: 45, ulps: [0, 2]}
  divide float32 grad: {inputs: edxbctmz, cases: 45, ulps: [1, 2.3]}
  divide float32 grad+vmap: {inputs: xtwfiqla, cases: 45, ulps: [0, 2.2]}
  divide float32 hessian: {inputs: hjicizfj, cases: 45, elements: 1930, ulps: [0, 59], excused: [medium/before_overflow 1, medium/log_uniform 1, tile/small_integers 1]}
  divide float32 jit: {inputs: eivhvwms, cases: 45, machine: mawc, ulps: [0, 1.4], inaccurate: [medium/whole_domain 721 5.4e4]}
  divide float32 layout: {inputs: cwwqlxbj, cases: 44, machine: mawc, ulps: [0, 2], wrong NaN: [scalar/specials 151], inaccurate: [scalar/one_special 578 5.4e4, scalar/specials 260 5.4e4, small/log_uniform 55 5.4e4]}
  divide float32 sharded: {inputs: ebknxqxh, cases: 45, machine: mawc, ulps: [0, 2], wrong NaN: [scalar/specials 11], inaccurate: [scalar/specials 25 5.4e4]}
  divide float32 vmap: {inputs: qufvncbj, cases: 47, machine: mawc, witnesses: [asjrw, jzeha], ulps: [0, 2], wrong NaN: [witness-jzeha 7], inaccurate: [witness-asjrw 5 3.6e4]}
  divide float64 jit: {inputs: ksihjpfr, cases: 44, ulps: [0, 2]}
  divide float8_e4m3fn jit: {inputs: slgpbbef, cases: 44, ulps: [0, 0]}
  divide float8_e5m2 jit: {inputs: cjmdijxr, cases: 44, ulps: [0, 0]}
  divide int16 jit: {inputs: ruxxqbgn, cases: 33}
  divide int32 jit: {inputs: iomtchwy, cases: 34}
  divide int64 jit: {inputs: ujvrovze, cases: 33}
  divide int8 jit: {inputs: sfxoccyx, cases: 33}
  divide uint16 jit: {inputs: vgwwbgqy, cases: 33}
  divide uint32 jit: {inputs: nvjbsfhz, cases: 34}
  divide uint64 jit: {inputs: tfpdviqv, cases: 33}
  divide uint8 jit: {inputs: paaprtdg, cases: 33}
  divide_by_constant bfloat16 jit: {inputs: jvhjjrah, cases: 44, ulps: [0, 2]}
  divide_by_constant float16 jit: {inputs: zrtyoofr, cases: 44, ulps: [0, 0.98]}
  divide_by_constant float32 const: {inputs: gsdpndul, cases: 44, ulps: [0, 0]}
  divide_by_constant float32 donate: {inputs: aubuaqir, cases: 44, ulps: [0, 1.2]}
  divide_by_constant float32 eager: {inputs: vcwwkgrp, cases: 44, ulps: [0, 1.9]}
  divide_by_constant float32 grad: {inputs: azwzpitb, cases: 44, ulps: [0, 1.2]}
  divide_by_constant float32 grad+vmap: {inputs: ipptbvdg, cases: 44, ulps: [0, 1.3]}
  divide_by_constant float32 jit: {inputs: vuijxatt, cases: 44, ulps: [0, 1.6]}
  divide_by_constant float32 layout: {inputs: xmgospzx, cases: 44, ulps: [0, 1]}
  divide_by_constant float32 sharded: {inputs: zpwbaugg, cases: 44, ulps: [0, 1.2]}
  divide_by_constant float32 vmap: {inputs: dznahkeq, cases: 44, ulps: [0.67, 1.6]}
  divide_by_constant float64 jit: {inputs: dmgtrgzr, cases: 44, ulps: [0, 1.4]}
  divide_by_constant int16 jit: {inputs: ovrfiyjd, cases: 33}
  divide_by_constant int32 jit: {inputs: lemcrnqy, cases: 33}
  divide_by_constant int64 jit: {inputs: ddestfsc, cases: 33}
  divide_by_constant int8 jit: {inputs: srdzdyyg, cases: 33}
  divide_by_constant uint16 jit: {inputs: scropowk, cases: 33}
  divide_by_constant uint32 jit: {inputs: kqbgorch, cases: 33}
  divide_by_constant uint64 jit: {inputs: zyqfprrf, cases: 33}
  divide_by_constant uint8 jit: {inputs: ioolbboa, cases: 33}
  divmod bfloat16 jit: {inputs: hzlpgbke, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 12, large/one_special 16234, large/small_integers 21939, long/one_sign 56, long/one_special 645, long/ordinary 2, long/small_integers 442, many_axes/ordinary 2389, medium/before_overflow 4, medium/breakpoints 154, medium/dense_sweep 157, medium/halves 106, medium/landmarks 77, medium/log_uniform 61, medium/moderate_magnitudes 256, medium/near_one 1, medium/one_magnitude 167, medium/one_sign 1, medium/one_special 9, medium/small_integers 129, medium/specials 23, medium/whole_domain 2, small/log_uniform 2, small/small_integers 2, small/specials 1, tile/ordinary 37, tile/small_integers 59]}
  divmod float16 jit: {inputs: jmlfbexz, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [edge/ordinary 5, edge/small_integers 24, large/one_special 26691, large/small_integers 32190, long/one_sign 9, long/one_special 1, long/ordinary 95, many_axes/ordinary 82, medium/breakpoints 7, medium/dense_sweep 59, medium/halves 20, medium/landmarks 449, medium/log_uniform 212, medium/moderate_magnitudes 406, medium/near_one 2, medium/one_magnitude 53, medium/one_special 689, medium/ordinary 643, medium/random_bits 312, medium/small_integers 922, medium/sparse 4, medium/specials 713, medium/whole_domain 594, small/small_integers 146, small/ties 98, tile/ordinary 906, tile/small_integers 2956]}
  divmod float32 const: {inputs: rmwgvmcm, cases: 44, machine: mawc, ulps: [0, 1.3], sign of zero: [edge/ordinary 11, large/one_special 8630, long/one_sign 249, long/small_integers 326, many_axes/ordinary 469, many_axes/ramp 30, medium/breakpoints 552, medium/dense_sweep 185, medium/landmarks 83, medium/log_uniform 84, medium/moderate_magnitudes 98, medium/one_special 382, medium/random_bits 98, medium/small_integers 233, medium/sparse 2, medium/specials 160, scalar/small_integers 1, small/one_special 356, small/ordinary 104, small/small_integers 480, small/specials 324, tile/ordinary 2378, tile/small_integers 2357]}
  divmod float32 donate: {inputs: qzgbtibd, cases: 44, machine: mawc, ulps: [0, 32], sign of zero: [edge/one_special 37, edge/ordinary 4, edge/small_integers 31, large/one_special 17025, large/small_integers 22965, long/one_special 201, long/ordinary 90, long/small_integers 336, many_axes/ordinary 187, medium/halves 582, medium/moderate_magnitudes 60, medium/one_sign 1891, medium/small_integers 571, medium/sparse 2, medium/specials 422, small/log_uniform 6, small/one_special 9, small/ordinary 9, small/small_integers 13, small/specials 7, tile/ordinary 4063, tile/small_integers 2050]}
  divmod float32 eager: {inputs: vdkhnupo, cases: 44, machine: mawc, ulps: [0, 2], sign of zero: [edge/one_special 3, edge/ordinary 3, large/small_integers 26316, long/one_special 391, long/ordinary 90, long/small_integers 50, many_axes/ordinary 4072, many_axes/ramp 1, medium/breakpoints 186, medium/dense_sweep 234, medium/halves 368, medium/landmarks 42, medium/log_uniform 204, medium/moderate_magnitudes 281, medium/one_sign 13, medium/one_special 429, medium/ordinary 30, medium/random_bits 225, medium/small_integers 697, medium/sparse 10, medium/specials 628, medium/ties 1850, medium/whole_domain 256, scalar/small_integers 1, small/ordinary 1, small/specials 7, tile/ordinary 2, tile/small_integers 76]}
  divmod float32 grad: {inputs: ulwfqtdy, cases: 44, ulps: [0, 64]}
  divmod float32 grad+vmap: {inputs: rmojikqt, cases: 44, ulps: [0, 1.8]}
  divmod float32 jit: {inputs: vcamkjqf, cases: 45, machine: mawc, witnesses: [hxpqh], ulps: [0, 1.5], sign of zero: [edge/small_integers 38, large/one_special 51625, large/small_integers 28270, long/one_sign 217, long/one_special 173, long/ordinary 356, many_axes/ordinary 1437, medium/breakpoints 82, medium/dense_sweep 131, medium/landmarks 131, medium/log_uniform 84, medium/moderate_magnitudes 84, medium/one_special 149, medium/ordinary 153, medium/random_bits 88, medium/small_integers 116, medium/sparse 7, medium/specials 152, medium/ties 56, medium/whole_domain 80, scalar/specials 1, small/log_uniform 2, small/one_special 13, small/ordinary 1, small/small_integers 29, small/specials 7, tile/ordinary 32, tile/small_integers 11, witness-hxpqh 1]}
  divmod float32 layout: {inputs: qvsvrdko, cases: 44, machine: mawc, ulps: [0, 1], sign of zero: [edge/ordinary 5, edge/small_integers 7, empty/ordinary 125, large/one_special 34345, large/small_integers 5247, long/one_special 8872, long/ordinary 9526, many_axes/ordinary 79, medium/breakpoints 216, medium/dense_sweep 162, medium/landmarks 157, medium/large_mean 1242, medium/log_uniform 55, medium/one_magnitude 274, medium/one_sign 233, medium/one_special 171, medium/ordinary 321, medium/random_bits 179, medium/small_integers 401, medium/specials 298, medium/whole_domain 125, scalar/one_special 13, scalar/small_integers 1228, scalar/specials 2641, small/ordinary 1, small/small_integers 14, tile/ordinary 6158, tile/small_integers 7591]}
  divmod float32 sharded: {inputs: uhyyratq, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [large/small_integers 8992, long/small_integers 300, many_axes/ordinary 2041, medium/breakpoints 235, medium/halves 333, medium/landmarks 498, medium/large_mean 123, medium/log_uniform 160, medium/moderate_magnitudes 327, medium/one_magnitude 372, medium/one_sign 157, medium/one_special 148, medium/ordinary 161, medium/random_bits 485, medium/small_integers 570, medium/sparse 1, medium/specials 377, medium/whole_domain 217, scalar/one_special 73, scalar/ordinary 68, scalar/small_integers 183, scalar/specials 141, small/log_uniform 13, small/one_special 2, small/ordinary 18, small/small_integers 88, small/specials 104, small/ties 31, tile/ordinary 527, tile/small_integers 8778]}
  divmod float32 vmap: {inputs: iaevwcvh, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [edge/one_special 1, edge/ordinary 7, edge/small_integers 97, large/one_special 43704, large/small_integers 113734, long/one_special 1275, long/ordinary 4112, long/small_integers 1688, many_axes/ordinary 2659, medium/breakpoints 59, medium/dense_sweep 36, medium/halves 89, medium/landmarks 78, medium/log_uniform 67, medium/moderate_magnitudes 93, medium/one_magnitude 160, medium/one_special 8, medium/ordinary 73, medium/random_bits 82, medium/small_integers 128, medium/sparse 2, medium/specials 166, medium/whole_domain 2, scalar/specials 1, small/log_uniform 79, small/ordinary 13, small/small_integers 113, small/specials 133, small/ties 169, tile/ordinary 7291, tile/small_integers 11182]}
  divmod float64 jit: {inputs: rtrhngxi, cases: 44, machine: mawc, ulps: [0, 2], sign of zero: [edge/ordinary 18, large/one_special 17775, large/small_integers 25004, long/one_special 4, long/ordinary 27, long/small_integers 31, many_axes/ordinary 68, medium/dense_sweep 270, medium/halves 5, medium/log_uniform 33, medium/ordinary 233, medium/specials 140, small/log_uniform 1, small/small_integers 3, small/specials 2, tile/small_integers 8814]}
  divmod int16 jit: {inputs: yzclefnd, cases: 33}
  divmod int32 jit: {inputs: uacyzqdf, cases: 33}
  divmod int64 jit: {inputs: izihkocb, cases: 33}
  divmod int8 jit: {inputs: axeqtlir, cases: 33}
  divmod uint16 jit: {inputs: ehwxejes, cases: 33}
  divmod uint32 jit: {inputs: aqflpejl, cases: 33}
  divmod uint64 jit: {inputs: ngudjkax, cases: 33}
  divmod uint8 jit: {inputs: dzkhwqkx, cases: 33}
  dot float32 grad: {inputs: tuwnlpne, cases: 44, ulps: [0.75, 8.7]}
  dot float32 jit: {inputs: kqjinkmf, cases: 44, ulps: [0.18, 2.9]}
  dot_general bfloat16 jit: {inputs: wnqxnsma, cases: 48, ulps: [0, 0]}
  dot_general complex128 jit: {inputs: cgivxjsg, cases: 52, ulps: [0.15, 5.9]}
  dot_general complex64 jit: {inputs: hehyicnh, cases: 52, ulps: [0.43, 6.9]}
  dot_general float16 jit: {inputs: rjyatley, cases: 52, ulps: [0, 0.13]}
  dot_general float32 const: {inputs: uygzhram, cases: 48, ulps: [0, 1.7]}
  dot_general float32 donate: {inputs: tqgkaxyq, cases: 48, skipped: [all]}
  dot_general float32 eager: {inputs: mkycadxv, cases: 52, ulps: [0, 9.3]}
  dot_general float32 grad: {inputs: hagmafww, cases: 56, ulps: [0, 1.4]}
  dot_general float32 grad+vmap: {inputs: ksduvngb, cases: 48, ulps: [0.76, 22]}
  dot_general float32 jit: {inputs: aheasnrd, cases: 52, ulps: [0.15, 4.2]}
  dot_general float32 layout: {inputs: enmzsikb, cases: 48, ulps: [0.42, 4.7]}
  dot_general float32 sharded: {inputs: dkheodgq, cases: 52, ulps: [0, 2.9]}
  dot_general float32 vmap: {inputs: lcvlrpjm, cases: 52, ulps: [0, 4.6]}
  dot_general float64 jit: {inputs: euatluwo, cases: 48, ulps: [0, 2.7]}
  dot_general float8_e4m3fn jit: {inputs: poougber, cases: 52, ulps: [0, 0.5]}
  dot_general float8_e5m2 jit: {inputs: wwzfifji, cases: 48, ulps: [0, 0.25]}
  dot_general int16 jit: {inputs: pxtsnndv, cases: 37}
  dot_general int32 jit: {inputs: dbmatkvo, cases: 37}
  dot_general int64 jit: {inputs: cwtbokki, cases: 41}
  dot_general int8 jit: {inputs: bwxltueb, cases: 37}
  dot_general uint16 jit: {inputs: xtxjkref, cases: 37}
  dot_general uint32 jit: {inputs: njilmlry, cases: 41}
  dot_general uint64 jit: {inputs: jmbtvtjj, cases: 37}
  dot_general uint8 jit: {inputs: ubqlvzaf, cases: 37}
  dsplit float32 grad: {inputs: onexeopz, cases: 44, ulps: [0, 0]}
  dsplit float32 jit: {inputs: zvszunnv, cases: 44, ulps: [0, 0]}
  dstack float32 grad: {inputs: vbcgrisf, cases: 44, ulps: [0, 0]}
  dstack float32 jit: {inputs: pusbfvhj, cases: 44, ulps: [0, 0]}
  dynamic_index bfloat16 jit: {inputs: youblubj, cases: 44, ulps: [0, 0]}
  dynamic_index bool jit: {inputs: jrdhjomn, cases: 33}
  dynamic_index complex128 jit: {inputs: idkachzu, cases: 44, ulps: [0, 0]}
  dynamic_index complex64 jit: {inputs: wsivtajn, cases: 44, ulps: [0, 0]}
  dynamic_index float16 jit: {inputs: irkrfann, cases: 44, ulps: [0, 0]}
  dynamic_index float32 const: {inputs: rhvfezai, cases: 44, ulps: [0, 0]}
  dynamic_index float32 donate: {inputs: vwrfkwfy, cases: 44, skipped: [all]}
  dynamic_index float32 eager: {inputs: fybrnzaf, cases: 44, ulps: [0, 0]}
  dynamic_index float32 grad: {inputs: trlulxod, cases: 44, ulps: [0, 0]}
  dynamic_index float32 grad+vmap: {inputs: wukpygop, cases: 44, ulps: [0, 0]}
  dynamic_index float32 jit: {inputs: jfezqalj, cases: 44, ulps: [0, 0]}
  dynamic_index float32 layout: {inputs: zpycviuy, cases: 44, ulps: [0, 0]}
  dynamic_index float32 sharded: {inputs: wrawooyg, cases: 44, ulps: [0, 0]}
  dynamic_index float32 vmap: {inputs: slknvxcc, cases: 44, ulps: [0, 0]}
  dynamic_index float64 jit: {inputs: spmgcpdv, cases: 44, ulps: [0, 0]}
  dynamic_index float8_e4m3fn jit: {inputs: bqtjtgmr, cases: 44, ulps: [0, 0]}
  dynamic_index float8_e5m2 jit: {inputs: ocuzoeto, cases: 44, ulps: [0, 0]}
  dynamic_index int16 jit: {inputs: ndnontlk, cases: 33}
  dynamic_index int32 jit: {inputs: jsnscbzx, cases: 33}
  dynamic_index int64 jit: {inputs: chwahfzg, cases: 33}
  dynamic_index int8 jit: {inputs: uakgmqtx, cases: 33}
  dynamic_index uint16 jit: {inputs: wzubmnfr, cases: 33}
  dynamic_index uint32 jit: {inputs: jvabclxi, cases: 33}
  dynamic_index uint64 jit: {inputs: ljjzirip, cases: 33}
  dynamic_index uint8 jit: {inputs: cqgkfhmx, cases: 33}
  dynamic_slice bfloat16 jit: {inputs: rchrofte, cases: 44, ulps: [0, 0]}
  dynamic_slice bool jit: {inputs: hxigtnsz, cases: 33}
  dynamic_slice complex128 jit: {inputs: ggdozuny, cases: 44, ulps: [0, 0]}
  dynamic_slice complex64 jit: {inputs: jvaobxyx, cases: 44, ulps: [0, 0]}
  dynamic_slice float16 jit: {inputs: hqpjwvzy, cases: 44, ulps: [0, 0]}
  dynamic_slice float32 const: {inputs: zredgqex, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 donate: {inputs: jkxliqpq, cases: 45, ulps: [0, 0], skipped: [edge, empty, example1, large, long, many_axes, medium, small, tile]}
  dynamic_slice float32 eager: {inputs: dlfzdqvx, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 grad: {inputs: avzqjwbd, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 grad+vmap: {inputs: qxfdotik, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 jit: {inputs: gneinpes, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 layout: {inputs: qyaimzwx, cases: 45, ulps: [0, 0]}
  dynamic_slice float32 sharded: {inputs: spundiat, cases: 45, machine: mawc, ulps: [0, 0], inaccurate: [example1 1 2.1e6, large/small_integers 11484 7.1e45, long/one_special 2067 2.9e45]}
  dynamic_slice float32 vmap: {inputs: zpmgjvjp, cases: 45, ulps: [0, 0]}
  dynamic_slice float64 jit: {inputs: tdklvsjx, cases: 44, ulps: [0, 0]}
  dynamic_slice float8_e4m3fn jit: {inputs: jtcnkiqr, cases: 44, ulps: [0, 0]}
  dynamic_slice float8_e5m2 jit: {inputs: gbplmnrs, cases: 44, ulps: [0, 0]}
  dynamic_slice int16 jit: {inputs: fhhpvhvy, cases: 33}
  dynamic_slice int32 jit: {inputs: lzhvxpob, cases: 33}
  dynamic_slice int64 jit: {inputs: cbapsmqw, cases: 33}
  dynamic_slice int8 jit: {inputs: pskbqbln, cases: 33}
  dynamic_slice uint16 jit: {inputs: fnvfbcmi, cases: 33}
  dynamic_slice uint32 jit: {inputs: tmxovdok, cases: 33}
  dynamic_slice uint64 jit: {inputs: ekabgavi, cases: 33}
  dynamic_slice uint8 jit: {inputs: uuwwwqjj, cases: 33}
  dynamic_slice_by_any_integer int16 jit: {inputs: ixdfzhoo, cases: 33, machine: mawc, wrong value: [large/small 2 61]}
  dynamic_slice_by_any_integer int32 jit: {inputs: xbuljhae, cases: 32}
  dynamic_slice_by_any_integer int64 jit: {inputs: xiqqqpwh, cases: 32}
  dynamic_slice_by_any_integer int8 jit: {inputs: eimvpjjq, cases: 33, machine: mawc, wrong value: [long/powers_of_two 3 2.1e9, long/small 3 73, long/uniform 3 1.7e9, medium/breakpoints 3 2, medium/log_uniform 4 8.5e8, medium/powers_of_two 4 3.4e7, medium/ties 3 1.5e6, medium/uniform 4 2.2e9]}
  dynamic_slice_by_any_integer uint16 jit: {inputs: ibjqppam, cases: 33}
  dynamic_slice_by_any_integer uint32 jit: {inputs: fthxnops, cases: 32}
  dynamic_slice_by_any_integer uint64 jit: {inputs: vgfzkzkk, cases: 33}
  dynamic_slice_by_any_integer uint8 jit: {inputs: zfhvymyw, cases: 33}
  dynamic_update_slice bfloat16 jit: {inputs: jjgkkbwa, cases: 44, ulps: [0, 0]}
  dynamic_update_slice bool jit: {inputs: wawtwifj, cases: 33}
  dynamic_update_slice complex128 jit: {inputs: msycbreo, cases: 44, ulps: [0, 0]}
  dynamic_update_slice complex64 jit: {inputs: nstxugmc, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float16 jit: {inputs: zynbtvkn, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 const: {inputs: qnugxqen, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 donate: {inputs: bbmcfjbd, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 eager: {inputs: ytmakhtd, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 grad: {inputs: cvflzwcf, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 grad+vmap: {inputs: avanhetq, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 jit: {inputs: oagkbdin, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 layout: {inputs: jfysswcf, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float32 sharded: {inputs: yplvhghm, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [long/one_sign 2648 3.1e7, long/ordinary 2648 4.3e11, long/small_integers 1780 7.1e44]}
  dynamic_update_slice float32 vmap: {inputs: kgtjagzr, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float64 jit: {inputs: qfyvgwlu, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float8_e4m3fn jit: {inputs: pvfokwfr, cases: 44, ulps: [0, 0]}
  dynamic_update_slice float8_e5m2 jit: {inputs: mixgezip, cases: 44, ulps: [0, 0]}
  dynamic_update_slice int16 jit: {inputs: iouonlzw, cases: 33}
  dynamic_update_slice int32 jit: {inputs: fnffmkpl, cases: 33}
  dynamic_update_slice int64 jit: {inputs: rexyaofa, cases: 33}
  dynamic_update_slice int8 jit: {inputs: yquekbck, cases: 33}
  dynamic_update_slice uint16 jit: {inputs: iyqdqxve, cases: 33}
  dynamic_update_slice uint32 jit: {inputs: hbyoklbx, cases: 33}
  dynamic_update_slice uint64 jit: {inputs: mdkvlqki, cases: 33}
  dynamic_update_slice uint8 jit: {inputs: yxajzdjl, cases: 33}
  ediff1d float32 grad: {inputs: romgrfut, cases: 44, ulps: [0, 0]}
  ediff1d float32 jit: {inputs: kamsfdhs, cases: 43, ulps: [0, 0]}
  eig float32 grad: {inputs: nubvmife, cases: 41, skipped: [all]}
  eig float32 jit: {inputs: zwnkxkde, cases: 39, ulps: [1.9, 120]}
  eigh complex128 jit: {inputs: jgigptjz, cases: 44, ulps: [0, 44]}
  eigh complex64 jit: {inputs: wraxytif, cases: 44, ulps: [10, 60]}
  eigh float32 const: {inputs: kefldkyp, cases: 44, machine: mawc, ulps: [13, 65], wrong NaN: [small/specials 105]}
  eigh float32 donate: {inputs: chftaork, cases: 44, ulps: [14, 160]}
  eigh float32 eager: {inputs: yoirdcsf, cases: 44, ulps: [15, 78]}
  eigh float32 grad: {inputs: fuiapswm, cases: 44, skipped: [all]}
  eigh float32 grad+vmap: {inputs: wqyeveow, cases: 44, skipped: [all]}
  eigh float32 jit: {inputs: avznijfb, cases: 45, machine: mawc, witnesses: [rgtbq], ulps: [11, 310], wrong NaN: [witness-rgtbq 528]}
  eigh float32 layout: {inputs: oylajalg, cases: 44, ulps: [12, 80]}
  eigh float32 sharded: {inputs: shiecrcv, cases: 44, ulps: [8.4, 79]}
  eigh float32 vmap: {inputs: jqhqjays, cases: 44, ulps: [16, 92]}
  eigh float64 jit: {inputs: dxirqefh, cases: 44, ulps: [0, 5]}
  eigh_tridiagonal float32 grad: {inputs: imzunkcn, cases: 42, elements: 412, machine: xbpv, ulps: [4, 38], inaccurate: [edge/one_special 6 9700, edge/small_integers 9 52, large/one_special 2 2e4, large/small_integers 23 3300, long/one_sign 32 2.2e4, long/one_special 1 1.5e6, long/ordinary 33 1.2e4, long/small_integers 33 3500, many_axes/ordinary 3 6800, many_axes/ramp 3 2.4e4, medium/before_overflow 18 7900, medium/breakpoints 5 2700, medium/dense_sweep 18 2e4, medium/halves 18 4.6e4, medium/landmarks 6 7400, medium/large_mean 6 1600, medium/log_uniform 7 3800, medium/moderate_magnitudes 8 1.7e4, medium/near_one 18 42, medium/one_magnitude 18 430, medium/one_sign 18 1400, medium/one_special 1 1.4e5, medium/ordinary 18 5300, medium/ramp 18 3800, medium/random_bits 1 9e5, medium/small_integers 12 3.7e4, medium/sparse 6 2e4, medium/ties 18 2200, medium/whole_domain 18 3.9e4, small/log_uniform 2 3600, small/ordinary 3 8500, small/ties 5 2.7e4]}
  eigh_tridiagonal float32 jit: {inputs: mktqtvch, cases: 41, ulps: [0.95, 2.6]}
  eigvals complex128 jit: {inputs: ldgpzihx, cases: 44, ulps: [0, 0]}
  eigvals complex64 jit: {inputs: rxqwqmhn, cases: 44, ulps: [16, 650]}
  eigvals float32 const: {inputs: ajoftugz, cases: 44, ulps: [12, 2700]}
  eigvals float32 donate: {inputs: kpxnigat, cases: 41, skipped: [all]}
  eigvals float32 eager: {inputs: tmssotwm, cases: 40, ulps: [11, 200]}
  eigvals float32 grad: {inputs: brsdpcsc, cases: 44, skipped: [all]}
  eigvals float32 grad+vmap: {inputs: yxyjnoiw, cases: 44, skipped: [all]}
  eigvals float32 jit: {inputs: pdgyptkg, cases: 45, machine: mawc, witnesses: [xkbjd], ulps: [12, 7.3e4], inaccurate: [witness-xkbjd 3 2.5e16]}
  eigvals float32 layout: {inputs: fyutztdv, cases: 44, machine: mawc, ulps: [16, 140], inaccurate: [medium/one_magnitude 6 3.4e11]}
  eigvals float32 sharded: {inputs: deualroz, cases: 44, machine: mawc, ulps: [14, 470], inaccurate: [long/one_special 3 2.2e30]}
  eigvals float32 vmap: {inputs: kieafjxy, cases: 44, ulps: [17, 98]}
  eigvals float64 jit: {inputs: bftfcorl, cases: 42, machine: mawc, ulps: [0, 3], inaccurate: [long/one_special 2 5.2e182]}
  eigvalsh float32 grad: {inputs: zpkidkjb, imports: nijbphsx, cases: 44, elements: 5651, ulps: [2.7, 140]}
  eigvalsh float32 jit: {inputs: wewkdtil, cases: 44, ulps: [2.9, 20]}
  einsum_diagonal bfloat16 jit: {inputs: xurfkoyd, cases: 44, ulps: [0, 0]}
  einsum_diagonal complex128 jit: {inputs: bddhvfzf, cases: 44, ulps: [0.09, 2.8]}
  einsum_diagonal complex64 jit: {inputs: ogiedtkw, cases: 44, ulps: [0.57, 2.2]}
  einsum_diagonal float16 jit: {inputs: ckukviks, cases: 44, ulps: [0, 0]}
  einsum_diagonal float32 const: {inputs: gyayesah, cases: 44, ulps: [0, 1.2]}
  einsum_diagonal float32 donate: {inputs: pfjgfqzv, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  einsum_diagonal float32 eager: {inputs: uzprtjah, cases: 44, ulps: [0.36, 1.7]}
  einsum_diagonal float32 grad: {inputs: axxazzux, cases: 44, ulps: [0, 7.7]}
  einsum_diagonal float32 grad+vmap: {inputs: omglgdvw, cases: 44, ulps: [0.59, 2.9]}
  einsum_diagonal float32 jit: {inputs: zsrgheza, cases: 44, ulps: [0, 5]}
  einsum_diagonal float32 layout: {inputs: vcpajzoz, cases: 44, ulps: [0.7, 2.5]}
  einsum_diagonal float32 sharded: {inputs: bluuylcv, cases: 44, ulps: [0, 3.3]}
  einsum_diagonal float32 vmap: {inputs: wgnafhhu, cases: 44, ulps: [0.47, 2.2]}
  einsum_diagonal float64 jit: {inputs: cgbiynwp, cases: 44, ulps: [0.31, 1.7]}
  einsum_diagonal int16 jit: {inputs: oggpempx, cases: 33}
  einsum_diagonal int32 jit: {inputs: nbzhbjkx, cases: 33}
  einsum_diagonal int64 jit: {inputs: hvhgidft, cases: 33}
  einsum_diagonal int8 jit: {inputs: aeiaisbj, cases: 33}
  einsum_diagonal uint16 jit: {inputs: jcdacdyn, cases: 33}
  einsum_diagonal uint32 jit: {inputs: jlgdbwwh, cases: 33}
  einsum_diagonal uint64 jit: {inputs: nswquask, cases: 33}
  einsum_diagonal uint8 jit: {inputs: kfblzblq, cases: 33}
  elu bfloat16 jit: {inputs: oucntjix, cases: 44, ulps: [0, 2]}
  elu float16 jit: {inputs: ikjxhsck, cases: 44, ulps: [0.58, 2]}
  elu float32 const: {inputs: agklqrac, cases: 44, ulps: [0, 2]}
  elu float32 donate: {inputs: cefrjywb, cases: 44, ulps: [0.67, 4.6]}
  elu float32 eager: {inputs: rnlhmpht, cases: 44, ulps: [0.79, 4.6]}
  elu float32 grad: {inputs: crpjolce, cases: 45, elements: 282482, machine: mawc, witnesses: [azazy], ulps: [1.3, 56], inaccurate: [edge/one_special 149 5400, long/one_special 110 5500, medium/landmarks 47 4600, medium/log_uniform 4 4700, medium/moderate_magnitudes 43 6000, medium/ordinary 313 6000, medium/random_bits 4 4600, medium/whole_domain 270 5900, small/log_uniform 6 5300, tile/small_integers 8 3.6, witness-azazy 1 5200], excused: [medium/before_overflow 1665, medium/breakpoints 129, medium/specials 97]}
  elu float32 grad+vmap: {inputs: jbxpidvh, cases: 44, elements: 198645, machine: mawc, ulps: [1, 1000], inaccurate: [edge/ordinary 150 5600, large/one_special 1 1.1, medium/dense_sweep 128 5.1, medium/landmarks 75 5600, medium/log_uniform 10 3800, medium/moderate_magnitudes 47 5200, medium/one_special 456 5600, medium/random_bits 16 5200, medium/small_integers 239 3.9, medium/whole_domain 447 5500, small/ordinary 63 5500, tile/ordinary 11772 6000], excused: [small/log_uniform 21, small/specials 20]}
  elu float32 jit: {inputs: altrlllp, cases: 44, ulps: [0.32, 5.2]}
  elu float32 layout: {inputs: apmnjvlj, cases: 44, ulps: [1.3, 4.5]}
  elu float32 sharded: {inputs: qxhiwlje, cases: 44, ulps: [1.1, 4.5]}
  elu float32 vmap: {inputs: czacdknm, cases: 44, ulps: [0.83, 4.9]}
  elu float64 jit: {inputs: eiqmoufz, cases: 44, ulps: [0.32, 3.9]}
  entr bfloat16 jit: {inputs: ojciliex, cases: 44, machine: mawc, ulps: [1.2, 1.3], sign of zero: [edge/small_integers 257, large/small_integers 19260, long/small_integers 430, many_axes/ramp 8, medium/breakpoints 64, medium/halves 2, medium/ramp 8, medium/small_integers 671, medium/sparse 1950, medium/specials 160, small/small_integers 19, small/specials 21, tile/small_integers 1799]}
  entr float16 jit: {inputs: pssddvga, cases: 44, machine: mawc, ulps: [1.1, 1.4], sign of zero: [edge/small_integers 11, large/small_integers 8528, long/small_integers 54, many_axes/ramp 1, medium/breakpoints 28, medium/halves 10, medium/ramp 1, medium/small_integers 96, medium/sparse 741, medium/specials 68, scalar/small_integers 1, small/small_integers 36, small/specials 7, tile/small_integers 54]}
  entr float32 const: {inputs: hqzyucgq, cases: 44, machine: mawc, ulps: [1.1, 1.4], sign of zero: [large/small_integers 29, long/small_integers 600, many_axes/ramp 1, medium/breakpoints 13, medium/halves 1, medium/ramp 1, medium/small_integers 28, medium/sparse 598, medium/specials 44, small/small_integers 44, small/specials 104, tile/small_integers 9]}
  entr float32 donate: {inputs: svrswauu, cases: 44, machine: mawc, ulps: [1.3, 2.1], sign of zero: [edge/small_integers 2, large/small_integers 3383, long/small_integers 112, many_axes/ramp 1, medium/breakpoints 43, medium/halves 3, medium/ramp 1, medium/small_integers 332, medium/sparse 1005, medium/specials 96, small/small_integers 12, small/specials 20, tile/small_integers 3629]}
  entr float32 eager: {inputs: znnviaji, cases: 44, machine: mawc, ulps: [1.2, 1.9], sign of zero: [edge/small_integers 7, large/small_integers 3412, long/small_integers 581, many_axes/ramp 1, medium/breakpoints 5, medium/ramp 1, medium/small_integers 42, medium/sparse 397, medium/specials 38, small/small_integers 177, small/specials 80, tile/small_integers 3452]}
  entr float32 grad: {inputs: lpmngsai, cases: 44, ulps: [1.3, 8700]}
  entr float32 grad+vmap: {inputs: wpdfpzcf, cases: 44, ulps: [1.1, 930]}
  entr float32 jit: {inputs: kzlfpgbp, cases: 45, machine: mawc, witnesses: [ksurd], ulps: [1.2, 1.8], sign of zero: [edge/small_integers 15, large/one_special 1, large/small_integers 15254, long/small_integers 734, many_axes/ramp 1, medium/breakpoints 19, medium/halves 20, medium/ramp 1, medium/small_integers 118, medium/sparse 334, medium/specials 21, small/small_integers 8, small/specials 9, tile/small_integers 30, witness-ksurd 1]}
  entr float32 layout: {inputs: oaelrpez, cases: 44, machine: mawc, ulps: [1.3, 2], sign of zero: [edge/small_integers 36, large/small_integers 22197, long/small_integers 399, many_axes/ramp 1, medium/breakpoints 18, medium/halves 26, medium/ramp 1, medium/small_integers 80, medium/sparse 393, medium/specials 30, scalar/small_integers 9, scalar/specials 4, small/small_integers 16, small/specials 32, tile/small_integers 3277]}
  entr float32 sharded: {inputs: thpwauun, cases: 44, machine: mawc, ulps: [1.4, 2.1], sign of zero: [edge/small_integers 5, large/small_integers 25304, long/small_integers 228, many_axes/ramp 1, medium/breakpoints 57, medium/halves 16, medium/ramp 1, medium/small_integers 84, medium/sparse 1901, medium/specials 156, scalar/small_integers 70, scalar/specials 45, small/small_integers 45, small/specials 19, tile/small_integers 11058]}
  entr float32 vmap: {inputs: hfqlmxzt, cases: 44, machine: mawc, ulps: [1.3, 2.1], sign of zero: [edge/small_integers 86, large/small_integers 14390, long/small_integers 5167, many_axes/ramp 1, medium/breakpoints 149, medium/halves 32, medium/ramp 1, medium/small_integers 222, medium/sparse 4586, medium/specials 379, small/small_integers 70, small/specials 24, tile/small_integers 15]}
  entr float64 jit: {inputs: mtjztfia, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 17, large/small_integers 12974, long/small_integers 106, many_axes/ramp 1, medium/breakpoints 15, medium/halves 39, medium/ramp 1, medium/small_integers 186, medium/sparse 543, medium/specials 47, small/small_integers 7, small/specials 1, tile/small_integers 3638]}
  equal bfloat16 jit: {inputs: iynhsnpk, cases: 44}
  equal bool jit: {inputs: tfvslrbq, cases: 33}
  equal complex128 jit: {inputs: dblupoge, cases: 44}
  equal complex64 jit: {inputs: wibtthcb, cases: 44}
  equal float16 jit: {inputs: wjtrggrg, cases: 44}
  equal float32 const: {inputs: dsmricjh, cases: 45}
  equal float32 donate: {inputs: ezmdbzbv, cases: 45, skipped: [all]}
  equal float32 eager: {inputs: mshyxcdf, cases: 45}
  equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  equal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  equal float32 jit: {inputs: iewyfkho, cases: 45}
  equal float32 layout: {inputs: sdoqslhb, cases: 44}
  equal float32 sharded: {inputs: joahpipt, cases: 45}
  equal float32 vmap: {inputs: mmfluzpu, cases: 45}
  equal float64 jit: {inputs: cxpfewbw, cases: 44}
  equal float8_e4m3fn jit: {inputs: stiuwjzy, cases: 44}
  equal float8_e5m2 jit: {inputs: pqmqjueo, cases: 44}
  equal int16 jit: {inputs: bjekgkpe, cases: 33}
  equal int32 jit: {inputs: khwyddcx, cases: 34}
  equal int64 jit: {inputs: bbbrntpp, cases: 33}
  equal int8 jit: {inputs: bynpfvjx, cases: 33}
  equal uint16 jit: {inputs: bjgcndjn, cases: 33}
  equal uint32 jit: {inputs: hgxzftkq, cases: 34}
  equal uint64 jit: {inputs: hjkoxtax, cases: 33}
  equal uint8 jit: {inputs: bsugzsln, cases: 33}
  erf bfloat16 jit: {inputs: rzybbwas, cases: 44, ulps: [0, 3.4]}
  erf float16 jit: {inputs: qlkagdjp, cases: 44, ulps: [0, 0.5]}
  erf float32 const: {inputs: hxwxkzen, cases: 45, ulps: [0, 0]}
  erf float32 donate: {inputs: gdyqjvxa, cases: 45, ulps: [1.2, 16]}
  erf float32 eager: {inputs: lpqhgptx, cases: 45, ulps: [1.7, 15]}
  erf float32 grad: {inputs: dcxipxht, cases: 45, ulps: [1.5, 63]}
  erf float32 grad+vmap: {inputs: ppngzpkr, cases: 45, ulps: [1.7, 64]}
  erf float32 hessian: {inputs: vezcrusn, cases: 45, elements: 15457, machine: mawc, ulps: [1.9, 49], wrong NaN: [long/one_special 1, medium/log_uniform 3, small/log_uniform 1, small/one_special 1, small/specials 4], excused: [large/one_special 1, medium/one_special 1, medium/ramp 1, medium/random_bits 2, medium/whole_domain 7]}
  erf float32 jit: {inputs: pjmebdbk, cases: 45, ulps: [1.7, 15]}
  erf float32 layout: {inputs: jvsxmqdj, cases: 44, ulps: [1.6, 12]}
  erf float32 sharded: {inputs: gcllrrzg, cases: 45, ulps: [2.4, 15]}
  erf float32 vmap: {inputs: zxihfcij, cases: 45, ulps: [1.9, 11]}
  erf float64 jit: {inputs: loxhgbdu, cases: 44, ulps: [1, 16]}
  erf_inv bfloat16 jit: {inputs: ckctdqpq, cases: 44, ulps: [0, 4.4]}
  erf_inv float16 jit: {inputs: fiqziewe, cases: 44, ulps: [0, 0.5]}
  erf_inv float32 const: {inputs: kcjteoqp, cases: 44, machine: mawc, ulps: [1.8, 16], inaccurate: [large/one_special 1 1.9, long/one_sign 1 2.6, long/ordinary 2 1.2, medium/breakpoints 31 3.3, medium/near_one 755 3.9, medium/one_special 1 2.9]}
  erf_inv float32 donate: {inputs: jlihrzur, cases: 44, machine: mawc, ulps: [1.6, 15], inaccurate: [large/one_special 3 3.6, medium/breakpoints 25 3.7, medium/near_one 239 3.9, tile/ordinary 1 2.1]}
  erf_inv float32 eager: {inputs: limjubrn, cases: 44, machine: mawc, ulps: [1.9, 16], inaccurate: [large/one_special 16 3.3, medium/breakpoints 21 3.5, medium/near_one 392 3.9, medium/one_sign 1 2.2, medium/random_bits 1 1.7]}
  erf_inv float32 grad: {inputs: sjsbjxty, cases: 44, ulps: [1.5, 1100]}
  erf_inv float32 grad+vmap: {inputs: chdczclj, cases: 44, ulps: [1.9, 1300]}
  erf_inv float32 jit: {inputs: pqczjzlo, cases: 45, machine: mawc, witnesses: [lptmz], ulps: [2, 14], inaccurate: [large/one_special 6 2.4, medium/breakpoints 13 3.4, medium/near_one 11 3.9, witness-lptmz 1 2.2]}
  erf_inv float32 layout: {inputs: xwpzxhuf, cases: 44, machine: mawc, ulps: [1.8, 12], inaccurate: [long/one_sign 9 3.3, long/ordinary 2 3.1, medium/breakpoints 5 2.6, medium/near_one 167 3.9, tile/ordinary 7 2.7]}
  erf_inv float32 sharded: {inputs: ikmzjanv, cases: 44, machine: mawc, ulps: [1.6, 13], inaccurate: [large/one_special 11 3.2, medium/breakpoints 4 3.2, medium/near_one 117 3.8, tile/ordinary 2 1.3]}
  erf_inv float32 vmap: {inputs: pgwkfmaj, cases: 44, machine: mawc, ulps: [2, 16], inaccurate: [large/one_special 24 3.8, medium/breakpoints 67 3.8, medium/near_one 5 3.7, medium/one_special 1 2.7]}
  erf_inv float64 jit: {inputs: diqgsgko, cases: 44, machine: mawc, ulps: [2, 16], inaccurate: [long/one_sign 22 360, many_axes/ordinary 2 1.1, medium/breakpoints 166 2.6e4, medium/near_one 8 27, medium/random_bits 1 1.1]}
  erfc bfloat16 jit: {inputs: trjpgjfr, cases: 44, ulps: [0, 4.4]}
  erfc float16 jit: {inputs: escbxjkl, cases: 44, ulps: [0, 0]}
  erfc float32 const: {inputs: dbqekbbi, cases: 45, machine: mawc, ulps: [1.9, 10], inaccurate: [large/one_special 58 3.5, long/one_sign 348 3.8, long/one_special 12 1.6, long/ordinary 84 3.2, many_axes/ordinary 126 3.7, medium/breakpoints 10 3.2, medium/dense_sweep 33 3.1, medium/landmarks 5 1.6, medium/one_special 12 3.2, medium/whole_domain 5 3.6, small/ordinary 1 1.4]}
  erfc float32 donate: {inputs: htozxnbt, cases: 45, machine: mawc, ulps: [1.9, 14], inaccurate: [edge/one_special 2 1.8, large/one_special 827 3.8, medium/breakpoints 19 2.7, medium/landmarks 4 1.2, medium/log_uniform 3 2.3, medium/moderate_magnitudes 2 1.1, medium/whole_domain 5 1.9]}
  erfc float32 eager: {inputs: diwrcufe, cases: 45, machine: mawc, ulps: [1.9, 14], inaccurate: [medium/breakpoints 10 2.9, medium/dense_sweep 43 3.4, medium/landmarks 2 1.4, medium/one_magnitude 19 1.8, medium/one_sign 113 3.6, medium/one_special 4 1.9, medium/whole_domain 2 2.2, small/ordinary 1 1.7]}
  erfc float32 grad: {inputs: cbeoejqu, cases: 45, ulps: [2.3, 64]}
  erfc float32 grad+vmap: {inputs: iyxkabym, cases: 45, ulps: [1.6, 64]}
  erfc float32 jit: {inputs: noykkbiu, cases: 46, machine: mawc, witnesses: [qlnku], ulps: [1.9, 14], inaccurate: [long/ordinary 93 3.7, many_axes/ordinary 174 3.5, medium/breakpoints 4 2.4, medium/one_magnitude 3 1.6, medium/whole_domain 4 2.4, small/one_special 5 2.2, tile/ordinary 6 2.5, witness-qlnku 1 1.5]}
  erfc float32 layout: {inputs: odffegcc, cases: 44, machine: mawc, ulps: [1.9, 16], inaccurate: [edge/ordinary 8 3.5, large/one_special 795 3.8, medium/dense_sweep 25 3, medium/landmarks 4 1.5, medium/one_magnitude 3 1.8, medium/one_special 11 3.1, medium/ordinary 18 2.8, medium/whole_domain 4 2.2, scalar/ordinary 9 3]}
  erfc float32 sharded: {inputs: sfrpezuj, cases: 45, machine: mawc, ulps: [1.9, 13], inaccurate: [empty/ordinary 430 3.4, large/one_special 3000 3.8, long/one_special 12 2.2, many_axes/ordinary 31 1.9, medium/breakpoints 5 3, medium/landmarks 4 1.3, medium/whole_domain 4 2.3, scalar/one_special 124 3.4, scalar/ordinary 120 3.5]}
  erfc float32 vmap: {inputs: doxjymhj, cases: 45, machine: mawc, ulps: [1.9, 8.5], inaccurate: [edge/ordinary 18 2.5, long/one_sign 374 3.7, many_axes/ordinary 66 2.8, medium/breakpoints 126 3.3, medium/dense_sweep 508 3.5, medium/landmarks 60 2.3, medium/log_uniform 7 3, medium/moderate_magnitudes 19 2.7, medium/one_special 281 3.5, medium/ordinary 64 3.6, medium/random_bits 1 1.9, medium/whole_domain 50 3.5, small/one_special 2 1.2]}
  erfc float64 jit: {inputs: bjftuhna, cases: 44, ulps: [1, 12]}
  erfcx bfloat16 jit: {inputs: zarlnlct, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [long/ordinary 3 55, medium/large_mean 3 55, medium/moderate_magnitudes 1 55, medium/one_special 10 55, medium/whole_domain 2 54, tile/ordinary 7 55]}
  erfcx complex128 jit: {inputs: qjdjdndo, cases: 44, machine: mawc, ulps: [1.5, 20], wrong NaN: [edge/one_special 1, large/one_special 1, many_axes/ordinary 8606, medium/before_overflow 263, medium/breakpoints 57, medium/halves 125, medium/landmarks 125, medium/log_uniform 142, medium/moderate_magnitudes 106, medium/one_special 1, medium/ordinary 1, medium/random_bits 141, medium/specials 97, small/log_uniform 14, small/one_special 4, small/specials 11, tile/ordinary 23826], inaccurate: [edge/ordinary 3 1.9, large/one_special 74686 1.6e5, large/small_integers 46794 8e4, long/one_sign 4438 180, long/one_special 693 1.9e4, long/ordinary 2113 1500, long/small_integers 909 1.8, many_axes/ordinary 1127 1e300, many_axes/ramp 37 1e300, medium/breakpoints 41 360, medium/dense_sweep 499 1800, medium/halves 28 71, medium/landmarks 138 1e300, medium/log_uniform 291 1.5e40, medium/moderate_magnitudes 299 1.2e18, medium/one_special 285 190, medium/ordinary 37 8.2, medium/ramp 1 1.4, medium/random_bits 290 1e300, medium/small_integers 37 1.7e14, medium/sparse 568 1.5, medium/specials 158 1.7e13, medium/ties 154 7.2e14, scalar/small_integers 1 510, scalar/specials 1 1.4e9, small/log_uniform 21 6.5, small/one_special 10 11, small/ordinary 30 18, small/small_integers 48 1e300, small/specials 12 3.2e11, tile/ordinary 2747 1.4e4, tile/small_integers 1599 2.7e14]}
  erfcx complex64 jit: {inputs: desaahym, cases: 44, machine: mawc, ulps: [3.5, 46], wrong NaN: [edge/small_integers 5, large/one_special 36, long/one_sign 948, long/one_special 249, many_axes/ordinary 2819, medium/before_overflow 2470, medium/dense_sweep 944, medium/landmarks 578, medium/moderate_magnitudes 2470, medium/one_magnitude 30, medium/random_bits 552, medium/small_integers 601, medium/specials 462, medium/whole_domain 580, scalar/one_special 1, small/log_uniform 15, small/ordinary 50, small/specials 11, tile/small_integers 1530], inaccurate: [edge/one_special 3 4, large/one_special 20 38, large/small_integers 29 1400, long/ordinary 37 260, long/small_integers 115 1.7e29, medium/halves 104 3.3e35, medium/landmarks 753 2.8e35, medium/log_uniform 21 2.4e4, medium/ramp 1 2e31, medium/random_bits 226 1.2e32, medium/specials 23 3.8e4, small/log_uniform 4 5.3e8, small/small_integers 2 3.5e22, small/specials 1 500, tile/ordinary 1 2.2]}
  erfcx float16 jit: {inputs: zxbgifcc, cases: 44, machine: mawc, ulps: [0, 0.5], inaccurate: [many_axes/ordinary 10 440, medium/breakpoints 35 440, medium/dense_sweep 5 440, medium/log_uniform 1 440, medium/whole_domain 4 440, tile/ordinary 9 440]}
  erfcx float32 const: {inputs: txbypjoj, cases: 44, machine: mawc, ulps: [2, 14], inaccurate: [medium/dense_sweep 44 3.4, medium/landmarks 16 1.8, medium/log_uniform 1 2.3, medium/moderate_magnitudes 6 2.1, medium/one_special 15 3.4, medium/ordinary 16 3.1, medium/whole_domain 13 2.6]}
  erfcx float32 donate: {inputs: turpncgt, cases: 44, machine: mawc, ulps: [2, 16], wrong NaN: [medium/breakpoints 38], wrong infinity: [medium/breakpoints 4], inaccurate: [edge/ordinary 4 3.6, large/one_special 1112 9.9e5, medium/breakpoints 698 9.9e5, medium/landmarks 27 1.9, medium/moderate_magnitudes 8 2.9, medium/one_magnitude 2 2.7, medium/one_special 106 9.9e5, medium/ties 864 1.8, medium/whole_domain 22 9.8e5, tile/ordinary 1632 9.9e5]}
  erfcx float32 eager: {inputs: tqiuflan, cases: 44, machine: mawc, ulps: [2, 15], wrong NaN: [medium/breakpoints 10], inaccurate: [large/one_special 627 9.9e5, long/one_special 8 9.7e5, long/ordinary 52 9.9e5, medium/breakpoints 86 9.7e5, medium/dense_sweep 31 9.9e5, medium/landmarks 5 1.7, medium/moderate_magnitudes 2 9.7e5, medium/one_sign 17 9.9e5, medium/whole_domain 2 9.8e5, small/ordinary 2 1.1, tile/ordinary 783 9.9e5]}
  erfcx float32 grad: {inputs: nwnneqpf, cases: 46, machine: mawc, witnesses: [cicko, yalyi], ulps: [24, 8.6e4], wrong NaN: [medium/breakpoints 51, witness-yalyi 1], inaccurate: [large/one_special 428 3.3e4, medium/breakpoints 248 3.3e4, medium/moderate_magnitudes 1 3.3e4, tile/ordinary 6 3.3e4, witness-cicko 1 3.3e4]}
  erfcx float32 grad+vmap: {inputs: gtpmfxpv, cases: 44, machine: mawc, ulps: [20, 8.6e4], wrong NaN: [medium/breakpoints 23], inaccurate: [long/one_special 4 3.3e4, long/ordinary 146 3.3e4, medium/breakpoints 135 3.3e4, small/log_uniform 1 3.3e4, tile/ordinary 376 3.3e4]}
  erfcx float32 jit: {inputs: ptmaanmk, cases: 46, machine: mawc, witnesses: [derox, vfpti], ulps: [2, 15], wrong NaN: [witness-derox 1], inaccurate: [large/one_special 4655 9.9e5, long/one_special 129 9.9e5, long/ordinary 142 9.9e5, many_axes/ordinary 31 9.9e5, medium/dense_sweep 11 9.9e5, medium/landmarks 2 1.1, medium/ordinary 16 9.8e5, medium/whole_domain 2 1.3, witness-vfpti 1 9.8e5]}
  erfcx float32 layout: {inputs: cnhsocof, cases: 44, machine: mawc, ulps: [2, 11], wrong NaN: [medium/breakpoints 9], inaccurate: [many_axes/ordinary 33 2.2, medium/breakpoints 131 9.8e5, medium/landmarks 4 1.6, medium/log_uniform 1 1.7, medium/moderate_magnitudes 3 9.7e5, medium/one_special 6 9.8e5, medium/whole_domain 4 9.8e5, scalar/one_special 380 9.9e5]}
  erfcx float32 sharded: {inputs: cayfmppg, cases: 44, machine: mawc, ulps: [2, 11], inaccurate: [empty/ordinary 235 9.9e5, long/one_sign 115 9.9e5, long/one_special 23 9.9e5, medium/dense_sweep 255 9.9e5, medium/landmarks 36 1.9, medium/log_uniform 2 1.5, medium/moderate_magnitudes 10 9.7e5, medium/ordinary 29 9.8e5, medium/random_bits 3 9.9e5, medium/whole_domain 22 9.9e5, small/ordinary 10 9.9e5]}
  erfcx float32 vmap: {inputs: atcnlylo, cases: 45, machine: mawc, witnesses: [erexa], ulps: [2, 10], wrong NaN: [medium/breakpoints 15], wrong infinity: [witness-erexa 1], inaccurate: [large/one_special 4506 9.9e5, medium/breakpoints 238 9.9e5, medium/landmarks 5 1.7, medium/log_uniform 1 1.3, medium/moderate_magnitudes 4 3.1, medium/one_special 9 1.6, medium/random_bits 1 3.1, medium/whole_domain 9 2.7, small/log_uniform 1 9.7e5, small/one_special 20 9.9e5]}
  erfcx float64 jit: {inputs: qhjfoscn, cases: 44, ulps: [4, 17]}
  exp bfloat16 jit: {inputs: pkujdgnd, cases: 44, ulps: [0, 3.3]}
  exp complex128 jit: {inputs: pahrusar, cases: 44, ulps: [1.4, 3.1]}
  exp complex64 jit: {inputs: ntqlttzr, cases: 44, ulps: [1.1, 5.1]}
  exp float16 jit: {inputs: qilhmpon, cases: 44, ulps: [0, 0.5]}
  exp float32 const: {inputs: bvqfwkvr, cases: 43, ulps: [0, 0]}
  exp float32 donate: {inputs: nqhjlhaj, cases: 45, ulps: [0.69, 16]}
  exp float32 eager: {inputs: rclgdmuj, cases: 45, ulps: [0.67, 4.1]}
  exp float32 grad: {inputs: jxyqiybh, cases: 45, ulps: [0.76, 4.9]}
  exp float32 grad+vmap: {inputs: sofhxitw, cases: 45, ulps: [0.8, 4.4]}
  exp float32 hessian: {inputs: hapelmou, cases: 45, elements: 13199, ulps: [0.9, 1.8], excused: [medium/landmarks 12, medium/log_uniform 1, medium/whole_domain 30]}
  exp float32 jit: {inputs: oskosulg, cases: 45, ulps: [0.62, 7.9]}
  exp float32 layout: {inputs: zasnvhwv, cases: 44, ulps: [0.75, 12]}
  exp float32 sharded: {inputs: ulnhhpub, cases: 45, ulps: [0.64, 5.2]}
  exp float32 vmap: {inputs: xnqpizih, cases: 45, ulps: [0.69, 7.6]}
  exp float64 jit: {inputs: dxmazqxe, cases: 44, ulps: [0.9, 1.5]}
  exp1 bfloat16 jit: {inputs: zthvpskj, cases: 44, machine: mawc, ulps: [1.6, 3.6], timeout: [medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, small/log_uniform], wrong NaN: [medium/specials 4, small/specials 2], inaccurate: [edge/small_integers 2 1, large/small_integers 2 1, long/small_integers 2 1, many_axes/ramp 1 1, medium/breakpoints 7 1.2, medium/halves 6 1, medium/near_one 132 1, medium/one_sign 1 1, medium/ordinary 1 1, medium/ramp 1 1, medium/small_integers 15 1, medium/specials 3 1, small/small_integers 3 1, small/specials 2 1, tile/small_integers 2 1]}
  exp1 float16 jit: {inputs: ldiqhhoa, cases: 44, machine: mawc, ulps: [1.3, 3.6], wrong NaN: [large/one_special 19, medium/near_one 3, medium/ordinary 2], inaccurate: [large/one_special 1 1]}
  exp1 float32 const: {inputs: whuuwvid, cases: 44, machine: mawc, ulps: [1.5, 16], timeout: [medium/landmarks, medium/moderate_magnitudes, medium/random_bits, small/log_uniform, small/specials], wrong NaN: [medium/specials 1], inaccurate: [edge/one_special 1 1.2, edge/small_integers 20 1.2, small/ordinary 1 1.5, small/small_integers 1 1.2, tile/small_integers 104 1.2]}
  exp1 float32 donate: {inputs: usspeavk, cases: 44, machine: mawc, ulps: [1.8, 16], timeout: [medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [scalar/specials 1], inaccurate: [large/small_integers 19 1.2, long/small_integers 6 1.2, small/small_integers 23 1.2, tile/ordinary 1 1.1, tile/small_integers 42 1.2]}
  exp1 float32 eager: {inputs: vjxuawcz, cases: 40, machine: mawc, ulps: [6.2, 11], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform], wrong NaN: [medium/one_special 1, small/specials 2], inaccurate: [edge/small_integers 2 1.2, medium/halves 1 1.2, medium/near_one 13 1.5, medium/one_sign 2 1.4, medium/ordinary 1 1.1, medium/ramp 1 1.2, medium/small_integers 11 1.2, scalar/one_special 1 1.2, small/small_integers 17 1.2, small/specials 2 1.2, tile/small_integers 99 1.2]}
  exp1 float32 grad: {inputs: vmsyvner, cases: 44, ulps: [0.73, 2]}
  exp1 float32 grad+vmap: {inputs: kgyveujd, cases: 44, ulps: [0.97, 2.4]}
  exp1 float32 jit: {inputs: qfaphemg, cases: 43, machine: mawc, witnesses: [xnrwm], ulps: [1.8, 14], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/one_magnitude, medium/random_bits, medium/specials, small/log_uniform, witness-xnrwm], wrong NaN: [small/specials 1], inaccurate: [edge/ordinary 3 1.3, edge/small_integers 10 1.2, medium/near_one 36 1.5, medium/ramp 1 1.2, medium/small_integers 22 1.2, scalar/small_integers 1 1.2]}
  exp1 float32 layout: {inputs: qqsqanfe, cases: 44, machine: mawc, ulps: [5.5, 16], timeout: [edge/one_special, medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform], wrong NaN: [scalar/specials 1, small/specials 2], inaccurate: [edge/small_integers 2 1.2, large/one_special 1 1.4, large/small_integers 33 1.2, long/small_integers 3 1.2, many_axes/ramp 1 1.2, medium/near_one 45 1.5, medium/one_special 1 1.4, medium/ordinary 1 1.4, medium/ramp 1 1.2, medium/small_integers 8 1.2, scalar/small_integers 5 1.2, scalar/specials 2 1.2, small/one_special 1 1.1, small/small_integers 15 1.2, small/specials 1 1.2, tile/ordinary 2 1.4, tile/small_integers 60 1.2]}
  exp1 float32 sharded: {inputs: qtczznxy, cases: 44, ulps: [1.7, 6.4], timeout: [medium/breakpoints, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, scalar/one_special, small/log_uniform, small/one_special, small/specials]}
  exp1 float32 vmap: {inputs: wwurmbhq, cases: 45, machine: mawc, witnesses: [gcaki], ulps: [3.2, 16], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], inaccurate: [edge/one_special 1 1.2, edge/small_integers 2 1.2, large/one_special 1 1.1, large/small_integers 7 1.2, long/small_integers 4 1.2, many_axes/ramp 1 1.2, medium/halves 11 1.2, medium/near_one 53 1.5, medium/one_sign 7 1.7, medium/ordinary 5 1.5, medium/ramp 1 1.2, medium/small_integers 5 1.2, small/ordinary 5 1.6, small/small_integers 18 1.2, tile/ordinary 18 1.6, tile/small_integers 69 1.2, witness-gcaki 2 1.1]}
  exp1 float64 jit: {inputs: sopuzekp, cases: 44, ulps: [4, 12], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials]}
  exp2 bfloat16 jit: {inputs: lsjofgii, cases: 44, machine: mawc, ulps: [1, 3.9], wrong infinity: [many_axes/ramp 1 11, medium/breakpoints 18 11, medium/landmarks 10 11, medium/ramp 6 11], inaccurate: [large/one_special 17055 5.3, long/ordinary 753 5.2, many_axes/ramp 91 10, medium/before_overflow 1304 15, medium/breakpoints 387 20, medium/dense_sweep 92 1.7, medium/halves 553 3.5, medium/landmarks 223 20, medium/large_mean 1260 9.6, medium/log_uniform 22 14, medium/moderate_magnitudes 173 16, medium/one_special 11 1.4, medium/ramp 546 10, medium/random_bits 14 11, medium/whole_domain 1027 19, small/log_uniform 1 13, small/ties 65 1.5, tile/ordinary 6032 5.2]}
  exp2 complex128 jit: {inputs: ulnresnr, cases: 44, machine: mawc, ulps: [7.7, 1.1e14], wrong NaN: [edge/one_special 1, medium/specials 53, small/specials 9]}
  exp2 complex64 jit: {inputs: ylhfsbxw, cases: 44, machine: mawc, ulps: [2.4, 9.4e4], wrong NaN: [medium/specials 60, small/specials 2]}
  exp2 float16 jit: {inputs: ehfiends, cases: 44, machine: mawc, ulps: [0.54, 4], inaccurate: [large/one_special 1707 2, long/ordinary 3 1.5, many_axes/ramp 1 1.1, medium/breakpoints 27 2.9, medium/dense_sweep 34 1.6, medium/halves 17 2, medium/landmarks 57 2.3, medium/log_uniform 3 1.8, medium/moderate_magnitudes 14 2.1, medium/ordinary 3 1.1, medium/ramp 1 1.1, medium/random_bits 8 2.2, medium/whole_domain 73 2.8, small/log_uniform 3 2.1, small/one_special 70 2.9, small/ordinary 68 3, tile/ordinary 204 2.2]}
  exp2 float32 const: {inputs: rzplkswd, cases: 44, machine: mawc, ulps: [0, 16], inaccurate: [many_axes/ramp 21 2.1, medium/before_overflow 577 3.7, medium/breakpoints 351 4, medium/halves 190 2.7, medium/landmarks 118 3.9, medium/large_mean 346 2, medium/log_uniform 3 1.5, medium/moderate_magnitudes 23 2.7, medium/one_magnitude 11 2.3, medium/ramp 21 2.1, medium/random_bits 3 2.1, medium/whole_domain 312 3.4]}
  exp2 float32 donate: {inputs: tvhhwjxx, cases: 44, machine: mawc, ulps: [0.68, 16], inaccurate: [many_axes/ramp 5 1.6, medium/before_overflow 370 4, medium/landmarks 63 3.9, medium/moderate_magnitudes 10 2.1, medium/ramp 21 2.1, medium/random_bits 2 3.1, medium/whole_domain 176 3.4]}
  exp2 float32 eager: {inputs: mvkyhpaf, cases: 44, machine: mawc, ulps: [0.54, 11], inaccurate: [many_axes/ramp 21 2.1, medium/breakpoints 95 3.7, medium/halves 84 2.7, medium/landmarks 39 3.8, medium/large_mean 220 1.6, medium/log_uniform 2 1.5, medium/moderate_magnitudes 8 1.9, medium/one_sign 162 3.5, medium/ramp 21 2.1, medium/random_bits 2 2.2, medium/whole_domain 115 3.4, small/log_uniform 1 1]}
  exp2 float32 grad: {inputs: xcduhtyq, cases: 44, ulps: [1.5, 62]}
  exp2 float32 grad+vmap: {inputs: hhvtdjkl, cases: 44, ulps: [1.9, 66]}
  exp2 float32 jit: {inputs: yufopspe, cases: 45, machine: mawc, witnesses: [cecbk], ulps: [0.69, 14], inaccurate: [many_axes/ramp 21 2.1, medium/breakpoints 127 3.5, medium/landmarks 51 3.8, medium/large_mean 641 2.9, medium/log_uniform 2 2.8, medium/moderate_magnitudes 8 2.1, medium/one_sign 231 3.8, medium/ramp 21 2.1, medium/random_bits 1 1.2, medium/whole_domain 166 3, witness-cecbk 1 2.1]}
  exp2 float32 layout: {inputs: wuzultni, cases: 44, machine: mawc, ulps: [0.7, 15], inaccurate: [long/ordinary 1 1.1, many_axes/ramp 21 2.1, medium/breakpoints 170 3.8, medium/halves 168 2.7, medium/landmarks 79 3.8, medium/log_uniform 4 1.9, medium/moderate_magnitudes 7 3, medium/ramp 21 2.1, medium/random_bits 5 3.1, medium/whole_domain 241 3.5]}
  exp2 float32 sharded: {inputs: llbjlmfb, cases: 44, machine: mawc, ulps: [0.96, 16], inaccurate: [many_axes/ramp 21 2.1, medium/before_overflow 533 3.6, medium/breakpoints 211 3.8, medium/halves 227 2.7, medium/landmarks 110 3.8, medium/log_uniform 3 1.8, medium/moderate_magnitudes 12 2.5, medium/ramp 21 2.1, medium/random_bits 6 2.2, medium/whole_domain 307 3.2, small/log_uniform 1 2.6]}
  exp2 float32 vmap: {inputs: qududvsv, cases: 44, machine: mawc, ulps: [0.86, 14], inaccurate: [many_axes/ramp 21 2.1, medium/before_overflow 276 3.8, medium/breakpoints 96 3.7, medium/halves 111 2.7, medium/landmarks 43 3.8, medium/moderate_magnitudes 7 1.8, medium/one_magnitude 120 3.7, medium/ramp 21 2.1, medium/whole_domain 135 3.2]}
  exp2 float64 jit: {inputs: crxtmpbq, cases: 44, machine: mawc, ulps: [1, 7.7], wrong infinity: [many_axes/ramp 1 13, medium/breakpoints 7 13], inaccurate: [large/one_special 59 1.4, many_axes/ramp 783 22, medium/before_overflow 497 23, medium/breakpoints 263 42, medium/dense_sweep 13 1.3, medium/halves 286 7.7, medium/landmarks 118 29, medium/large_mean 330 3.4, medium/log_uniform 2 9.9, medium/moderate_magnitudes 16 32, medium/one_sign 175 4.7, medium/ramp 356 11, medium/random_bits 1 1.9, medium/whole_domain 432 26]}
  expand_dims float32 grad: {inputs: uiglptqu, cases: 44, ulps: [0, 0]}
  expand_dims float32 jit: {inputs: qmqhqybl, cases: 44, ulps: [0, 0]}
  expi bfloat16 jit: {inputs: dgmmwzka, cases: 40, machine: mawc, ulps: [1.2, 4.2], timeout: [medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/one_special, medium/random_bits, small/log_uniform], wrong NaN: [edge/small_integers 7, large/small_integers 3, many_axes/ramp 1, medium/breakpoints 4, medium/ramp 1, medium/small_integers 19, medium/sparse 116, medium/specials 45, small/small_integers 8, small/specials 19, tile/small_integers 55], wrong infinity: [medium/before_overflow 43, medium/ramp 5, medium/whole_domain 4], inaccurate: [edge/small_integers 7 1, large/small_integers 8 1, medium/breakpoints 11 2.7, medium/dense_sweep 3 5, medium/halves 6 1.8, medium/one_sign 2 1.2, medium/ramp 4 1.8, medium/small_integers 23 1, medium/specials 3 1, medium/whole_domain 3 1.5, small/ordinary 1 26, small/small_integers 8 1, tile/ordinary 2 26, tile/small_integers 60 1]}
  expi float16 jit: {inputs: ixpyzwkz, cases: 44, machine: mawc, ulps: [0.67, 2.3], wrong NaN: [edge/one_special 26, edge/ordinary 15, edge/small_integers 16, large/one_special 71, large/small_integers 24, long/one_special 9, long/ordinary 10, long/small_integers 9, many_axes/ordinary 5, many_axes/ramp 9, medium/breakpoints 91, medium/dense_sweep 29, medium/halves 82, medium/landmarks 75, medium/large_mean 192, medium/log_uniform 100, medium/moderate_magnitudes 92, medium/near_one 192, medium/one_magnitude 92, medium/one_sign 20, medium/one_special 52, medium/ordinary 101, medium/ramp 153, medium/random_bits 87, medium/small_integers 49, medium/sparse 191, medium/specials 113, medium/whole_domain 35, scalar/small_integers 1, scalar/specials 1, small/log_uniform 4, small/one_special 6, small/small_integers 3, small/specials 4, tile/ordinary 148, tile/small_integers 58], wrong infinity: [large/small_integers 4, many_axes/ramp 1, medium/breakpoints 1, medium/dense_sweep 6, medium/landmarks 1, medium/moderate_magnitudes 1, medium/one_sign 17, medium/one_special 2, medium/ramp 1, medium/whole_domain 2, tile/small_integers 14], inaccurate: [large/one_special 1 1.1, medium/breakpoints 7 20, medium/dense_sweep 5 20, medium/halves 1 12, medium/landmarks 2 11, medium/moderate_magnitudes 1 12, medium/one_magnitude 1 1.2, medium/one_sign 19 21, medium/one_special 4 20, medium/ordinary 1 1.1, medium/sparse 1 12, medium/whole_domain 6 12, tile/ordinary 1 1.2]}
  expi float32 const: {inputs: iedjkbbj, cases: 44, machine: mawc, ulps: [1.5, 11], timeout: [medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, small/log_uniform], wrong NaN: [edge/small_integers 1, large/small_integers 47, long/one_special 1, long/small_integers 1, many_axes/ramp 1, medium/landmarks 1, medium/ramp 1, medium/small_integers 1, medium/sparse 11, medium/specials 6, scalar/one_special 1, scalar/specials 1, small/one_special 1, small/small_integers 1, tile/small_integers 96], wrong infinity: [medium/whole_domain 2], inaccurate: [large/small_integers 46 1.2, long/one_sign 1 1.4, long/ordinary 1 1.2, medium/one_sign 1 1.7, medium/ordinary 1 1.1, tile/ordinary 3 1.1, tile/small_integers 110 1.2]}
  expi float32 donate: {inputs: vwfziwdr, cases: 45, machine: mawc, witnesses: [mgcku], ulps: [1.9, 16], timeout: [large/one_special, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [edge/one_special 1, edge/small_integers 2, large/small_integers 89, long/small_integers 12, many_axes/ramp 1, medium/breakpoints 9, medium/halves 5, medium/ramp 1, medium/small_integers 4, medium/sparse 89, scalar/specials 1, small/one_special 1, small/small_integers 10, tile/small_integers 3, witness-mgcku 15], wrong infinity: [medium/ramp 1, medium/whole_domain 3], inaccurate: [edge/small_integers 3 1.2, large/small_integers 109 1.2, long/one_sign 1 1, long/small_integers 8 1.2, medium/breakpoints 3 1.3, medium/halves 4 1.2, medium/ordinary 1 1.1, medium/small_integers 3 1.2, small/small_integers 15 1.2]}
  expi float32 eager: {inputs: pigyjtid, cases: 42, machine: mawc, ulps: [1.8, 6.2], timeout: [medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [edge/small_integers 2, long/one_special 1, long/small_integers 20, many_axes/ramp 1, medium/before_overflow 17, medium/breakpoints 1, medium/landmarks 1, medium/log_uniform 2, medium/one_special 1, medium/ramp 1, medium/small_integers 5, medium/sparse 14, scalar/one_special 1, scalar/specials 1, small/small_integers 7, tile/small_integers 63], wrong infinity: [medium/whole_domain 1], inaccurate: [long/small_integers 9 1.2, small/small_integers 14 1.2, tile/ordinary 7 1.4, tile/small_integers 64 1.2]}
  expi float32 grad: {inputs: zyievbsa, cases: 42, ulps: [0.98, 2]}
  expi float32 grad+vmap: {inputs: ymapklfm, cases: 44, ulps: [1.1, 3.2]}
  expi float32 jit: {inputs: fvdfakqr, cases: 46, machine: mawc, witnesses: [jckui, zwdqo], ulps: [2.7, 7.7], timeout: [edge/one_special, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/one_magnitude, medium/random_bits, medium/specials, small/log_uniform, small/specials, witness-jckui], wrong NaN: [edge/small_integers 3, large/one_special 1, large/small_integers 7, many_axes/ramp 1, medium/breakpoints 6, medium/one_special 1, medium/ramp 1, medium/small_integers 6, medium/sparse 101, scalar/one_special 1, scalar/specials 1, small/small_integers 5, tile/small_integers 8], wrong infinity: [medium/ramp 5, medium/whole_domain 2], inaccurate: [edge/ordinary 1 1, edge/small_integers 6 1.2, large/small_integers 5 1.2, medium/breakpoints 8 1.4, medium/dense_sweep 1 1, medium/one_sign 3 1.6, medium/ordinary 1 1.9, medium/small_integers 7 1.2, small/small_integers 6 1.2, tile/ordinary 3 1.4, tile/small_integers 13 1.2, witness-zwdqo 1 2.2]}
  expi float32 layout: {inputs: vqmhmnwa, cases: 44, machine: mawc, ulps: [4.6, 16], timeout: [long/one_special, medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [edge/one_special 1, edge/small_integers 5, large/small_integers 13, long/small_integers 6, many_axes/ramp 1, medium/halves 10, medium/one_special 1, medium/ramp 1, medium/small_integers 8, medium/sparse 134, scalar/one_special 1, scalar/specials 4, small/small_integers 1, tile/small_integers 31], wrong infinity: [medium/one_magnitude 2, medium/ramp 5, medium/whole_domain 5], inaccurate: [edge/small_integers 4 1.2, large/small_integers 24 1.2, long/small_integers 6 1.2, medium/halves 11 1.2, medium/one_sign 8 1.3, medium/ordinary 1 1.1, medium/small_integers 16 1.2, small/ordinary 1 3.3, small/small_integers 4 1.2, tile/small_integers 28 1.2]}
  expi float32 sharded: {inputs: osfrqhlr, cases: 44, machine: mawc, ulps: [2.5, 13], timeout: [medium/breakpoints, medium/log_uniform, medium/moderate_magnitudes, medium/one_magnitude, medium/random_bits, medium/specials, scalar/specials, small/log_uniform, small/one_special, small/specials], wrong NaN: [edge/one_special 1, edge/small_integers 2, large/one_special 1, large/small_integers 14, long/small_integers 3, many_axes/ramp 1, medium/halves 3, medium/ramp 1, medium/sparse 15, scalar/small_integers 1, small/small_integers 6, tile/small_integers 6], wrong infinity: [medium/whole_domain 2]}
  expi float32 vmap: {inputs: ijypslgh, cases: 44, machine: mawc, ulps: [1.9, 8.9], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [edge/small_integers 1, large/small_integers 6, long/one_special 1, long/small_integers 24, many_axes/ramp 1, medium/one_special 1, medium/ramp 1, medium/small_integers 150, medium/sparse 412, scalar/one_special 1, scalar/specials 1, small/small_integers 9, tile/small_integers 459], wrong infinity: [medium/halves 4, medium/ramp 5, medium/whole_domain 7], inaccurate: [edge/one_special 1 1, edge/ordinary 2 1.4, edge/small_integers 4 1.2, large/small_integers 2 1.2, long/one_special 2 1.4, long/ordinary 2 2.5, long/small_integers 25 1.2, medium/dense_sweep 11 15, medium/one_sign 8 11, medium/ordinary 9 3.9, medium/small_integers 140 1.2, small/one_special 1 1.3, small/small_integers 2 1.2, tile/small_integers 444 1.2]}
  expi float64 jit: {inputs: fvvrvugx, cases: 44, machine: mawc, ulps: [5, 16], timeout: [medium/breakpoints, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform, small/specials], wrong NaN: [edge/small_integers 2, large/small_integers 74, long/one_special 1, long/small_integers 2, many_axes/ramp 1, medium/halves 5, medium/one_special 1, medium/ramp 1, medium/small_integers 14, medium/sparse 53, scalar/one_special 1, scalar/specials 1, small/one_special 1, small/small_integers 13, tile/small_integers 95], inaccurate: [large/one_special 1 1.2, medium/ordinary 2 13]}
  expm complex128 jit: {inputs: cjidzzbj, cases: 41, machine: mawc, ulps: [5, 1200], inaccurate: [many_axes/ramp 8 4.9]}
  expm complex64 jit: {inputs: zydhvzwi, cases: 39, machine: mawc, ulps: [5.2, 630], inaccurate: [small/ties 13 1.8]}
  expm float32 const: {inputs: ihsvgurj, cases: 39, ulps: [2.5, 230]}
  expm float32 donate: {inputs: yuvkwyie, cases: 35, ulps: [2.8, 65]}
  expm float32 eager: {inputs: qkgooybi, cases: 33, machine: mawc, ulps: [2.5, 45], inaccurate: [medium/one_sign 81 3.6]}
  expm float32 grad: {inputs: mhaingtt, cases: 37, elements: 961, machine: xbpv, ulps: [2.4, 17], inaccurate: [medium/near_one 8 1.1]}
  expm float32 grad+vmap: {inputs: thszswnh, cases: 44, elements: 13513, machine: xbpv, ulps: [4.8, 480], inaccurate: [long/one_sign 81 11, medium/one_sign 162 22]}
  expm float32 jit: {inputs: eganolqu, cases: 36, ulps: [2.6, 600]}
  expm float32 layout: {inputs: amnnbnfr, cases: 40, machine: mawc, ulps: [2.4, 86], inaccurate: [medium/one_sign 81 1.9]}
  expm float32 sharded: {inputs: ksfljmed, cases: 44, machine: mawc, ulps: [2, 21], inaccurate: [medium/near_one 49 53]}
  expm float32 vmap: {inputs: fhzoedvj, cases: 44, machine: mawc, ulps: [3.5, 35], inaccurate: [medium/near_one 833 70]}
  expm float64 jit: {inputs: hoivhvcy, cases: 37, machine: mawc, ulps: [7, 280], inaccurate: [medium/near_one 36 1.6]}
  expm1 bfloat16 jit: {inputs: kgfiqins, cases: 44, ulps: [0, 0]}
  expm1 complex128 jit: {inputs: ksgvvtyk, cases: 44, machine: mawc, ulps: [1.5, 30], wrong infinity: [many_axes/ramp 1, medium/landmarks 5, medium/log_uniform 4, medium/specials 1], inaccurate: [edge/one_special 22 5.3e6, edge/ordinary 15 1.4e7, edge/small_integers 5 1.3, long/ordinary 10 11, medium/landmarks 17 1e12, medium/moderate_magnitudes 8 1.3e12, medium/one_sign 313 1.3e12, medium/one_special 59 2.8e8, medium/ordinary 116 1.3e12, medium/small_integers 13 1.3, medium/whole_domain 141 4.8e11]}
  expm1 complex64 jit: {inputs: jgjiplhq, cases: 44, machine: mawc, ulps: [2.1, 21], wrong NaN: [medium/landmarks 1], wrong infinity: [many_axes/ramp 1, medium/landmarks 11, medium/large_mean 2, medium/ramp 1, medium/random_bits 1, medium/whole_domain 4, small/log_uniform 25, small/specials 5], inaccurate: [large/one_special 22248 5500, long/one_sign 653 3700, long/one_special 149 5400, medium/landmarks 13 4000, medium/large_mean 207 100, medium/log_uniform 5 3700, medium/moderate_magnitudes 17 4200, medium/one_special 97 5500, medium/random_bits 1 4300, medium/small_integers 1 5200, medium/whole_domain 208 4300, small/log_uniform 3 3200, small/one_special 1 29, small/small_integers 65 3.9, tile/small_integers 2467 3.9]}
  expm1 float16 jit: {inputs: ltlmsggl, cases: 44, ulps: [0.98, 2]}
  expm1 float32 const: {inputs: boqhxupb, cases: 45, ulps: [0.69, 16]}
  expm1 float32 donate: {inputs: ynjojnhh, cases: 45, ulps: [1.3, 5.1]}
  expm1 float32 eager: {inputs: pvtxhtdz, cases: 45, ulps: [1.4, 4.8]}
  expm1 float32 grad: {inputs: hqjyjoee, cases: 46, machine: mawc, witnesses: [ifxjj], ulps: [1.1, 890], inaccurate: [edge/one_special 19 4700, large/one_special 152 46, medium/halves 103 4900, medium/landmarks 22 4500, medium/large_mean 722 1000, medium/log_uniform 3 3000, medium/moderate_magnitudes 20 4900, medium/random_bits 2 4300, medium/whole_domain 256 4900, tile/ordinary 1 1.3, witness-ifxjj 1 4300]}
  expm1 float32 grad+vmap: {inputs: udzsqdcm, cases: 45, machine: mawc, ulps: [1.1, 26], inaccurate: [large/one_special 132 27, long/ordinary 6 3.8, long/small_integers 499 3.6, many_axes/ordinary 4580 5700, medium/dense_sweep 136 5, medium/halves 1072 5700, medium/landmarks 102 4900, medium/log_uniform 17 4800, medium/moderate_magnitudes 74 4900, medium/one_sign 2256 3700, medium/ordinary 559 5700, medium/random_bits 16 4900, medium/whole_domain 1075 5800, small/log_uniform 6 4300, small/one_special 2 5.3, small/ordinary 191 5200, small/small_integers 89 3.6, tile/ordinary 5791 5100]}
  expm1 float32 jit: {inputs: amcmjmzt, cases: 45, ulps: [1.2, 5.3]}
  expm1 float32 layout: {inputs: hvpqrjbp, cases: 44, ulps: [1.8, 5.2]}
  expm1 float32 sharded: {inputs: xchqrvhf, cases: 45, ulps: [1.7, 5.1]}
  expm1 float32 vmap: {inputs: okwmquye, cases: 45, ulps: [2, 5]}
  expm1 float64 jit: {inputs: wkoyudsf, cases: 44, ulps: [1.4, 4.1]}
  expm_frechet float32 grad: {inputs: gxldsezs, cases: 37, ulps: [2, 11]}
  expm_frechet float32 jit: {inputs: pafikfrs, cases: 35, ulps: [0.93, 4.1]}
  expn bfloat16 jit: {inputs: hrkubrlc, cases: 48, machine: mawc, ulps: [1.5, 4.7], timeout: [medium/landmarks, medium/log_uniform, medium/random_bits, medium/specials, medium2], wrong NaN: [edge/one_special 1, medium/breakpoints 17, small/specials 2], inaccurate: [long/small_integers 8 4.2, many_axes/ramp 1 21, medium/breakpoints 7 14, medium/halves 9 14, medium/ramp 1 14, medium/small_integers 8 14, medium/sparse 180 14, scalar/specials 1 4.2, tile/small_integers 14 14]}
  expn float16 jit: {inputs: fwrifavx, cases: 44, machine: mawc, ulps: [0.88, 2.4], timeout: [many_axes], wrong NaN: [long/one_special 2, medium/breakpoints 2, medium/landmarks 4, medium/log_uniform 2, medium/moderate_magnitudes 2, medium/one_special 6, medium/ordinary 11, medium/ramp 3, medium/random_bits 1, medium/specials 3, medium/whole_domain 9, small/one_special 1, small/ties 6], inaccurate: [edge/one_special 2 74, edge/ordinary 1 91, edge/small_integers 5 3.4, large/one_special 35 92, large/small_integers 42 61, long/small_integers 11 85, medium/breakpoints 29 90, medium/landmarks 2 67, medium/moderate_magnitudes 2 57, medium/near_one 50 90, medium/one_special 8 89, medium/ordinary 4 86, medium/ramp 2 58, medium/random_bits 3 90, medium/small_integers 50 58, medium/sparse 119 64, medium/specials 27 58, medium/whole_domain 12 65, scalar/small_integers 1 85, small/small_integers 6 57, small/specials 3 57]}
  expn float32 const: {inputs: ctepejib, cases: 44, machine: mawc, ulps: [1.7, 4.8], timeout: [medium/log_uniform, medium/random_bits], wrong NaN: [medium/breakpoints 28, medium/landmarks 7, medium/specials 13, small/log_uniform 3, small/one_special 8, small/ordinary 7, small/small_integers 7, small/specials 5], inaccurate: [long/one_special 1 1700, long/small_integers 10 1700, many_axes/ramp 1 2.9e4, medium/breakpoints 33 8700, medium/halves 2 8700, medium/landmarks 3 8700, medium/ramp 1 8700, medium/small_integers 49 8700, medium/sparse 235 8700, medium/specials 56 8700, scalar/small_integers 1 1700, tile/small_integers 40 4.4e4]}
  expn float32 donate: {inputs: rivxytue, cases: 49, machine: mawc, witnesses: [wdyfs], ulps: [1.9, 35], timeout: [medium2/log_uniform], wrong NaN: [medium/breakpoints 36, medium/dense_sweep 119, medium/halves 110, medium/landmarks 113, medium/log_uniform 94, medium/moderate_magnitudes 128, medium/one_magnitude 126, medium/one_special 128, medium/ordinary 133, medium/random_bits 100, medium/small_integers 75, medium/sparse 2, medium/specials 74, medium/ties 115, medium/whole_domain 109, medium2/specials 9, small/specials 1], wrong infinity: [small/specials 3], inaccurate: [edge/small_integers 8 2.9e4, large/small_integers 4 4.4e4, long/one_special 1 2.9e4, long/small_integers 4 2.9e4, many_axes/ramp 1 8700, medium2/small_integers 20 1700, medium2/specials 24 1700, scalar/specials 1 1700, tile/small_integers 13 4.4e4, witness-wdyfs 1 4.4e4]}
  expn float32 eager: {inputs: uhanwypf, cases: 44, machine: mawc, ulps: [1.9, 29], wrong NaN: [medium/before_overflow 143, medium/breakpoints 14, medium/dense_sweep 71, medium/halves 76, medium/landmarks 55, medium/large_mean 143, medium/log_uniform 49, medium/moderate_magnitudes 79, medium/one_magnitude 77, medium/one_special 68, medium/ordinary 68, medium/random_bits 55, medium/small_integers 51, medium/sparse 2, medium/specials 36, medium/ties 72, medium/whole_domain 69, small/log_uniform 2, small/specials 6], wrong infinity: [small/specials 3], inaccurate: [edge/small_integers 8 2.9e4, large/small_integers 1 8700, long/small_integers 5 2.9e4, many_axes/ramp 1 4.4e4, tile/small_integers 17 1700]}
  expn float32 grad: {inputs: ppboegvh, cases: 45, machine: mawc, witnesses: [iqfoh], ulps: [2.3, 19], timeout: [medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, witness-iqfoh], inaccurate: [edge/small_integers 5 740, large/small_integers 1 1.7e4, long/small_integers 3 700, scalar/specials 1 700, small/log_uniform 5 4000, small/small_integers 22 4000, small/specials 11 4000, tile/small_integers 82 7.3]}
  expn float32 grad+vmap: {inputs: glbanjhd, cases: 45, machine: mawc, witnesses: [kedbt], ulps: [2.4, 24], timeout: [medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials], inaccurate: [edge/small_integers 2 1.3e4, large/small_integers 80 740, long/one_special 1 3800, scalar/small_integers 1 570, scalar/specials 1 910, small/log_uniform 2 5, small/small_integers 18 5.2, small/specials 21 8.8, witness-kedbt 2 9.9]}
  expn float32 jit: {inputs: euycsmen, cases: 51, machine: mawc, witnesses: [mdzbf, qwcbn, sdwjr], ulps: [0.64, 33], timeout: [small/log_uniform, small/specials], wrong NaN: [medium/breakpoints 1, medium/specials 1, tile/ordinary 146, tile/small_integers 135, witness-mdzbf 1, witness-sdwjr 1], wrong infinity: [medium/specials 1, witness-qwcbn 1], inaccurate: [edge/one_special 1 4.4e4, edge/small_integers 3 4.4e4, long/small_integers 6 8700, many_axes/ramp 1 4.4e4, scalar/one_special 1 8700, small/small_integers 20 2.9e4, small2/log_uniform 1 1700, small2/small_integers 2 1700, small2/specials 4 1700]}
  expn float32 layout: {inputs: ajhhjfsv, cases: 44, machine: mawc, ulps: [1.4, 33], timeout: [small/log_uniform], wrong NaN: [edge/one_special 28, edge/ordinary 28, edge/small_integers 21, medium/breakpoints 3, medium/landmarks 1, medium/specials 3, scalar/one_special 17, scalar/ordinary 17, scalar/small_integers 15, scalar/specials 12, small/specials 7], inaccurate: [large/small_integers 3 4.4e4, long/small_integers 6 8700, many_axes/ramp 1 2.9e4, small/small_integers 18 1700, small/specials 16 1700, tile/small_integers 101 2.9e4]}
  expn float32 sharded: {inputs: bkgthyyt, cases: 45, machine: mawc, witnesses: [nnrss], ulps: [1.3, 40], timeout: [small/log_uniform, small/specials, witness-nnrss], wrong NaN: [large/one_special 21, large/small_integers 22, medium/breakpoints 1, medium/landmarks 2, medium/log_uniform 5, medium/specials 6, scalar/one_special 1], wrong infinity: [medium/specials 6], inaccurate: [edge/small_integers 1 4.4e4, many_axes/ramp 1 8700, small/small_integers 1 2.9e4, tile/small_integers 62 4.4e4]}
  expn float32 vmap: {inputs: qfooardl, cases: 48, machine: mawc, ulps: [1.8, 41], timeout: [medium/landmarks, medium/log_uniform, medium/one_magnitude, medium/random_bits, medium/specials, medium2/log_uniform], wrong NaN: [many_axes/ordinary 25, medium/breakpoints 12, medium/one_special 1, medium2/specials 82, small/one_special 1], wrong infinity: [small/specials 3], inaccurate: [edge/small_integers 33 1700, large/small_integers 6 1700, medium/breakpoints 18 2.9e4, medium/halves 1 2.9e4, medium/ramp 1 2.9e4, medium/small_integers 38 2.9e4, medium/sparse 132 2.9e4, medium2/small_integers 282 8700, medium2/specials 180 8700, scalar/small_integers 1 4.4e4, tile/small_integers 17 4.4e4]}
  expn float64 jit: {inputs: bgzwdyik, cases: 48, machine: mawc, ulps: [3, 49], wrong NaN: [medium/breakpoints 1, medium/dense_sweep 7, medium/halves 5, medium/landmarks 5, medium/log_uniform 1, medium/moderate_magnitudes 10, medium/one_magnitude 5, medium/one_sign 14, medium/one_special 8, medium/ordinary 7, medium/random_bits 6, medium/small_integers 7, medium/sparse 1, medium/ties 4, medium/whole_domain 7, scalar/one_special 1, small/specials 6, small2/specials 1], wrong infinity: [small/specials 4], inaccurate: [edge/small_integers 2 2.3e13, large/small_integers 3 1.6e13, long/small_integers 4 4.7e12, many_axes/ramp 1 4.7e12, small2/small_integers 3 9.4e11, small2/specials 2 9.4e11, tile/small_integers 10 1.6e13]}
  expon_cdf float32 grad: {inputs: ndvdwjpj, cases: 44, machine: mawc, ulps: [0.81, 31], wrong NaN: [edge/small_integers 8, small/log_uniform 1, small/ordinary 7, tile/small_integers 3], inaccurate: [edge/small_integers 3 1800, large/one_special 3 2200, long/one_special 7 3000, long/ordinary 1 3200, many_axes/ramp 1 1400, medium/before_overflow 4 1200, medium/landmarks 1 1000, medium/moderate_magnitudes 2 970, medium/one_magnitude 3 1000, medium/one_sign 1 43, medium/one_special 1 1500, medium/ordinary 2 1100, tile/ordinary 1 13, tile/small_integers 7 2400]}
  expon_cdf float32 jit: {inputs: vghwhorp, cases: 44, machine: mawc, ulps: [1, 3.9], sign of zero: [long/one_special 1, medium/breakpoints 24]}
  expon_logcdf float32 grad: {inputs: phjdehpv, cases: 44, elements: 1113, machine: mawc, ulps: [5.2, 980], wrong infinity: [edge/small_integers 1], inaccurate: [long/one_special 1 1.1, medium/log_uniform 1 1600], excused: [large/one_special 1, medium/one_magnitude 1, medium/one_special 2, medium/random_bits 3, small/one_special 70, small/specials 7]}
  expon_logcdf float32 jit: {inputs: dldmmkoy, cases: 44, machine: mawc, ulps: [7.1, 9700], wrong infinity: [edge/small_integers 1, medium/landmarks 1, medium/log_uniform 31, medium/moderate_magnitudes 14, medium/random_bits 15], inaccurate: [long/ordinary 2 4.8, medium/log_uniform 14 610, medium/moderate_magnitudes 1 130, medium/random_bits 3 29]}
  expon_logpdf float32 grad: {inputs: rmtvylrq, cases: 44, ulps: [0, 5.6]}
  expon_logpdf float32 jit: {inputs: htyauddi, cases: 42, ulps: [0.98, 840]}
  expon_logsf float32 grad: {inputs: wgeykqwj, cases: 44, ulps: [0, 1.9]}
  expon_logsf float32 jit: {inputs: yrogazoo, cases: 44, ulps: [0, 1.8]}
  expon_pdf float32 grad: {inputs: thxkbobd, cases: 44, ulps: [1.6, 130]}
  expon_pdf float32 jit: {inputs: kntsworf, cases: 44, ulps: [4.1, 68]}
  expon_ppf float32 grad: {inputs: aznfunwy, cases: 44, ulps: [0, 1.8]}
  expon_ppf float32 jit: {inputs: dvdphxab, cases: 44, ulps: [0, 63]}
  expon_sf float32 grad: {inputs: smmorymr, cases: 44, ulps: [1.3, 83]}
  expon_sf float32 jit: {inputs: pszuqsff, cases: 44, ulps: [4.1, 100]}
  extract float32 grad: {inputs: dpvipxrb, cases: 44, ulps: [0, 0]}
  extract float32 jit: {inputs: onabghsn, cases: 44, ulps: [0, 0]}
  eye float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  eye float32 jit: {inputs: mipmstef, cases: 44, ulps: [0, 0]}
  fabs float32 grad: {inputs: idqolayh, cases: 44, ulps: [0, 0]}
  fabs float32 jit: {inputs: ceockeej, cases: 44, ulps: [0, 0]}
  factorial bfloat16 jit: {inputs: kmukahfo, cases: 44, machine: mawc, ulps: [0, 3.6], inaccurate: [large/one_special 8648 14, many_axes/ramp 288 14, medium/dense_sweep 50 1.7, medium/landmarks 7 1.4, medium/log_uniform 2 2.3, medium/moderate_magnitudes 45 12, medium/ramp 108 14, medium/random_bits 4 3.1, medium/whole_domain 140 14, scalar/ordinary 1 1.2, small/small_integers 2 1]}
  factorial float16 jit: {inputs: ddoanjwc, cases: 44, machine: mawc, ulps: [0.57, 4.4], inaccurate: [large/one_special 1919 5.4, many_axes/ordinary 4 1.3, medium/before_overflow 159 5.4, medium/breakpoints 5 1.7, medium/dense_sweep 27 4, medium/landmarks 31 4.5, medium/log_uniform 11 4.1, medium/moderate_magnitudes 6 3.8, medium/one_magnitude 33 5.4, medium/one_special 1 1.1, medium/random_bits 9 3.1, medium/whole_domain 86 4.1, tile/ordinary 2 1.2]}
  factorial float32 const: {inputs: unyaygkz, cases: 44, machine: mawc, ulps: [4, 15], inaccurate: [edge/small_integers 1 1.1, large/one_special 42 2.5, long/one_special 280 3.2, long/ordinary 100 2, many_axes/ordinary 64 1.8, many_axes/ramp 18 9.4, medium/breakpoints 15 1.2, medium/dense_sweep 54 3.4, medium/halves 17 1.2, medium/landmarks 12 3.7, medium/log_uniform 3 5.3, medium/moderate_magnitudes 9 2.1, medium/near_one 22 1.6, medium/one_special 5 2.4, medium/ordinary 27 2.2, medium/ramp 18 9.4, medium/random_bits 1 1, medium/sparse 1 1.2, medium/whole_domain 36 8.2, small/ordinary 1 1.1, tile/ordinary 2 1.1, tile/small_integers 41 2.9]}
  factorial float32 donate: {inputs: judvtjjw, cases: 44, machine: mawc, ulps: [4, 16], inaccurate: [edge/ordinary 28 5.9, edge/small_integers 18 2.9, large/one_special 30660 15, long/one_sign 35 1.5, long/one_special 68 3.3, long/ordinary 17 1.3, many_axes/ordinary 35 1.7, many_axes/ramp 22 9.4, medium/breakpoints 27 1.8, medium/dense_sweep 129 2.1, medium/halves 93 9.4, medium/landmarks 98 6.2, medium/log_uniform 6 8.2, medium/moderate_magnitudes 55 7, medium/near_one 120 1.8, medium/one_magnitude 22 1.2, medium/one_special 171 5.8, medium/ordinary 181 3.3, medium/ramp 22 9.4, medium/random_bits 10 8, medium/ties 1071 1.2, medium/whole_domain 252 11, small/one_special 9 1.4, small/ordinary 6 1.8, small/small_integers 61 2.9, small/ties 186 1.4, tile/ordinary 4 1.2]}
  factorial float32 eager: {inputs: qzjulmrg, cases: 44, machine: mawc, ulps: [5.4, 16], inaccurate: [edge/ordinary 5 2.2, large/one_special 16992 5, large/small_integers 30520 2.9, long/one_sign 1663 5.5, long/one_special 8 1.3, long/ordinary 277 3.5, many_axes/ordinary 15 5.2, many_axes/ramp 22 9.4, medium/breakpoints 11 1.7, medium/dense_sweep 81 3.9, medium/halves 137 9.4, medium/landmarks 26 8.1, medium/log_uniform 2 5.5, medium/moderate_magnitudes 8 3.9, medium/near_one 23 1.6, medium/one_magnitude 1 1.1, medium/ordinary 8 2.1, medium/ramp 22 9.4, medium/random_bits 1 6.3, medium/whole_domain 44 12, small/log_uniform 2 2.5, small/ordinary 3 1.4, small/ties 69 1.7, tile/ordinary 7 1.3]}
  factorial float32 grad: {inputs: izdbhqge, cases: 44, ulps: [53, 2.2e5]}
  factorial float32 grad+vmap: {inputs: wvxrwsli, cases: 44, ulps: [36, 1.8e5]}
  factorial float32 jit: {inputs: pwwwjmsd, cases: 46, machine: mawc, witnesses: [imarj, yjqsp], ulps: [4, 16], inaccurate: [edge/one_special 478 9.8, edge/ordinary 12 1.2, large/one_special 6753 4.8, long/one_sign 46 1.7, long/one_special 8 1.3, long/ordinary 23 1.9, many_axes/ordinary 11 1.2, many_axes/ramp 22 9.4, medium/breakpoints 15 1.9, medium/dense_sweep 203 4.3, medium/halves 39 9.4, medium/landmarks 55 8.1, medium/log_uniform 6 5.9, medium/moderate_magnitudes 34 8.1, medium/near_one 61 1.9, medium/one_sign 41 1.6, medium/one_special 92 2.9, medium/ordinary 19 1.6, medium/ramp 22 9.4, medium/random_bits 5 2.2, medium/whole_domain 117 10, small/one_special 4 2.5, tile/ordinary 47 6.5, witness-imarj 1 1, witness-yjqsp 1 14]}
  factorial float32 layout: {inputs: emnujtfu, cases: 44, machine: mawc, ulps: [5.5, 15], inaccurate: [edge/one_special 4 1.2, edge/ordinary 22 3.6, empty/ordinary 2907 4.3, large/one_special 13 1.5, large/small_integers 159 2.9, long/one_special 605 9.6, long/ordinary 14 1.2, long/small_integers 368 2.9, many_axes/ordinary 786 11, many_axes/ramp 22 9.4, medium/breakpoints 24 1.7, medium/dense_sweep 581 14, medium/halves 106 1.2, medium/landmarks 107 8.1, medium/large_mean 1575 9.8, medium/log_uniform 5 1.4, medium/moderate_magnitudes 51 9.8, medium/near_one 97 1.9, medium/one_magnitude 181 3.1, medium/one_sign 62 1.8, medium/one_special 30 1.6, medium/ordinary 172 3.2, medium/ramp 22 9.4, medium/random_bits 14 7.1, medium/sparse 1 1.6, medium/whole_domain 250 16, scalar/one_special 256 10, scalar/ordinary 269 9.9, small/one_special 1 1.1, small/ordinary 3 1.2, tile/ordinary 7357 17]}
  factorial float32 sharded: {inputs: sfqrainl, cases: 44, machine: mawc, ulps: [4, 12], inaccurate: [edge/ordinary 18 6.9, empty/ordinary 136 1.9, large/one_special 14700 14, large/small_integers 9448 2.9, long/one_special 14 1.2, long/ordinary 16 1.2, many_axes/ordinary 29 2.2, many_axes/ramp 22 9.4, medium/breakpoints 15 1.9, medium/dense_sweep 59 2.4, medium/halves 382 9.4, medium/landmarks 51 8.1, medium/log_uniform 5 5.8, medium/moderate_magnitudes 19 8.8, medium/near_one 48 1.9, medium/one_special 2 1.1, medium/ordinary 18 1.8, medium/ramp 22 9.4, medium/random_bits 4 3.7, medium/small_integers 164 2.9, medium/whole_domain 121 8.4, scalar/one_special 665 5.7, scalar/ordinary 618 4.1, small/ordinary 5 3.2, small/small_integers 4 1.9, tile/ordinary 3746 12]}
  factorial float32 vmap: {inputs: nlposhff, cases: 44, machine: mawc, ulps: [4, 13], inaccurate: [edge/one_special 985 14, edge/ordinary 1015 12, large/one_special 11410 5, long/one_sign 985 1.9, long/one_special 2155 3.7, long/ordinary 2249 4.5, many_axes/ordinary 22 1.5, many_axes/ramp 22 9.4, medium/breakpoints 54 1.8, medium/dense_sweep 649 4.9, medium/halves 163 9.4, medium/landmarks 180 8.1, medium/log_uniform 21 7.8, medium/moderate_magnitudes 78 9.3, medium/near_one 129 1.9, medium/one_magnitude 26 1.3, medium/one_sign 129 1.9, medium/one_special 25 1.3, medium/ordinary 75 1.8, medium/ramp 22 9.4, medium/random_bits 14 3.5, medium/ties 3822 1.5, medium/whole_domain 412 14, small/one_special 16 1.9, small/ordinary 2 1.3, tile/ordinary 605 2]}
  factorial float64 jit: {inputs: zhamckpz, cases: 44, machine: mawc, ulps: [5.5, 14], inaccurate: [edge/ordinary 6 2, large/one_special 238 1.2, long/one_sign 25 1.5, long/one_special 9 1.4, long/ordinary 8 1.4, long/small_integers 113 2.2, many_axes/ordinary 14 1.5, many_axes/ramp 146 140, medium/breakpoints 9 1.4, medium/dense_sweep 9 1.4, medium/halves 214 94, medium/landmarks 51 62, medium/large_mean 702 22, medium/log_uniform 2 27, medium/moderate_magnitudes 9 37, medium/near_one 13 1.5, medium/one_sign 22 1.3, medium/one_special 30 2.2, medium/ordinary 8 1.2, medium/ramp 146 140, medium/random_bits 3 11, medium/whole_domain 93 160, small/one_special 4 1.9, small/ordinary 1 1.3, small/small_integers 3 2.2, tile/ordinary 103 1.3]}
  fft complex128 jit: {inputs: byyxnlcf, cases: 44, ulps: [0.72, 12]}
  fft complex64 jit: {inputs: unadkvgz, cases: 44, ulps: [0.78, 6.6]}
  fft2 complex128 jit: {inputs: nhhtkzqy, cases: 43, ulps: [0.83, 2.7]}
  fft2 complex64 jit: {inputs: soescrvs, cases: 44, ulps: [0.88, 2.5]}
  fftconvolve float32 grad: {inputs: hwstrprr, cases: 44, ulps: [1.2, 3.9]}
  fftconvolve float32 jit: {inputs: jrtkltpe, cases: 44, ulps: [1.4, 2.5]}
  fftfreq float32 grad: {inputs: rzbhwgha, cases: 40, ulps: [0, 1.2]}
  fftfreq float32 jit: {inputs: znyxvgae, cases: 34, ulps: [0.69, 1.2]}
  fftn complex128 jit: {inputs: qfretbfc, cases: 44, ulps: [0.78, 7.9]}
  fftn complex64 jit: {inputs: zsxzahdi, cases: 44, ulps: [0.85, 4.3]}
  fftshift float32 grad: {inputs: kxgiaprs, cases: 42, ulps: [0, 0]}
  fftshift float32 jit: {inputs: pfbwvvqy, cases: 44, ulps: [0, 0]}
  fiedler float32 grad: {inputs: udtaqpax, cases: 41, ulps: [0, 0]}
  fiedler float32 jit: {inputs: rabkzbxp, cases: 38, ulps: [0, 0]}
  fiedler_companion float32 grad: {inputs: cyjvlqos, cases: 42, elements: 1386, ulps: [0, 4.2], excused: [medium/before_overflow 1, medium/breakpoints 8, medium/one_special 16]}
  fiedler_companion float32 jit: {inputs: krgzrjus, cases: 43, ulps: [0, 0.86]}
  fill_diagonal float32 grad: {inputs: secguluo, cases: 44, ulps: [0, 0]}
  fill_diagonal float32 jit: {inputs: munitfrd, cases: 44, ulps: [0, 0]}
  flatnonzero float32 grad: {inputs: sywrmikb, cases: 44, skipped: [all]}
  flatnonzero float32 jit: {inputs: vmsjretn, cases: 44}
  fliplr float32 grad: {inputs: ksqbanyb, cases: 44, ulps: [0, 0]}
  fliplr float32 jit: {inputs: buxfuuia, cases: 44, ulps: [0, 0]}
  flipud float32 grad: {inputs: vzozbljc, cases: 44, ulps: [0, 0]}
  flipud float32 jit: {inputs: bexvahtm, cases: 44, ulps: [0, 0]}
  float_power int16 jit: {inputs: hsibeqjv, cases: 33, ulps: [0, 0.5]}
  float_power int32 jit: {inputs: lfkohbmh, cases: 33, ulps: [0, 0.5]}
  float_power int8 jit: {inputs: nmqiciqm, cases: 33, ulps: [0, 0.5]}
  float_power uint16 jit: {inputs: xieaunio, cases: 33, ulps: [0, 0.5]}
  float_power uint32 jit: {inputs: abxmdsvq, cases: 33, ulps: [0, 0.5]}
  float_power uint8 jit: {inputs: inzuimhb, cases: 33, ulps: [0, 0.5]}
  floor bfloat16 jit: {inputs: ssbmkxwh, cases: 44, ulps: [0, 0]}
  floor float16 jit: {inputs: ezdpiwjt, cases: 44, ulps: [0, 0]}
  floor float32 const: {inputs: iivfqhsg, cases: 45, ulps: [0, 0]}
  floor float32 donate: {inputs: xmtarnds, cases: 45, ulps: [0, 0]}
  floor float32 eager: {inputs: thkeklez, cases: 45, ulps: [0, 0]}
  floor float32 grad: {inputs: zpqvuefs, cases: 45, ulps: [0, 0]}
  floor float32 grad+vmap: {inputs: kgdxauqo, cases: 45, ulps: [0, 0]}
  floor float32 jit: {inputs: ydppnhsh, cases: 45, ulps: [0, 0]}
  floor float32 layout: {inputs: hypoiqdd, cases: 44, ulps: [0, 0]}
  floor float32 sharded: {inputs: edkvebtn, cases: 45, ulps: [0, 0]}
  floor float32 vmap: {inputs: givznnrh, cases: 45, ulps: [0, 0]}
  floor float64 jit: {inputs: catejfub, cases: 44, ulps: [0, 0]}
  floor int16 jit: {inputs: ppeggamr, cases: 33}
  floor int32 jit: {inputs: eyebvbui, cases: 33}
  floor int64 jit: {inputs: xkvphvqc, cases: 33}
  floor int8 jit: {inputs: kxfqyflu, cases: 33}
  floor uint16 jit: {inputs: fauclmqq, cases: 33}
  floor uint32 jit: {inputs: uetmvslw, cases: 33}
  floor uint64 jit: {inputs: gozwfivg, cases: 33}
  floor uint8 jit: {inputs: sttgphlg, cases: 33}
  floor_divide bfloat16 jit: {inputs: zvyhpsfo, cases: 44, machine: mawc, ulps: [0, 2], sign of zero: [edge/one_special 115, edge/ordinary 34, large/small_integers 16116, long/one_special 69, long/ordinary 83, long/small_integers 8, medium/breakpoints 288, medium/dense_sweep 65, medium/landmarks 193, medium/large_mean 343, medium/log_uniform 344, medium/one_magnitude 399, medium/one_special 33, medium/ordinary 325, medium/random_bits 247, medium/small_integers 85, medium/specials 197, medium/whole_domain 245, small/log_uniform 40, small/one_special 45, small/ordinary 1, small/small_integers 56, small/specials 39]}
  floor_divide float16 jit: {inputs: hhzduhsi, cases: 44, machine: mawc, ulps: [0, 2], sign of zero: [large/one_special 25472, large/small_integers 7207, long/ordinary 94, long/small_integers 101, many_axes/ordinary 1527, medium/breakpoints 259, medium/dense_sweep 281, medium/halves 405, medium/landmarks 271, medium/moderate_magnitudes 209, medium/one_special 552, medium/ordinary 553, medium/random_bits 167, medium/small_integers 153, medium/specials 220, medium/whole_domain 269, small/ties 255, tile/ordinary 16108]}
  floor_divide float32 const: {inputs: evbalufe, cases: 45, machine: mawc, ulps: [0, 2], sign of zero: [edge/small_integers 24, large/one_special 14274, large/small_integers 9714, long/one_special 14, long/ordinary 22, many_axes/ordinary 85, medium/before_overflow 208, medium/breakpoints 56, medium/dense_sweep 11, medium/halves 7, medium/landmarks 10, medium/large_mean 384, medium/log_uniform 46, medium/moderate_magnitudes 43, medium/one_magnitude 111, medium/one_special 64, medium/ordinary 32, medium/random_bits 40, medium/small_integers 62, medium/specials 12, medium/whole_domain 48, scalar/specials 1, small/ties 70, tile/ordinary 84]}
  floor_divide float32 donate: {inputs: qeoddlgt, cases: 45, machine: mawc, ulps: [0, 2], sign of zero: [edge/ordinary 38, long/one_special 101, long/ordinary 1, long/small_integers 69, many_axes/ordinary 32, medium/breakpoints 91, medium/dense_sweep 21, medium/halves 162, medium/landmarks 15, medium/large_mean 129, medium/log_uniform 55, medium/moderate_magnitudes 51, medium/one_special 149, medium/ordinary 38, medium/random_bits 71, medium/small_integers 64, medium/specials 7, medium/whole_domain 77, scalar/ordinary 1, small/log_uniform 186, small/one_special 201, small/ordinary 9, small/small_integers 198, small/specials 89]}
  floor_divide float32 eager: {inputs: jjewaeyd, cases: 45, machine: mawc, ulps: [0, 1.1], sign of zero: [edge/one_special 18, edge/ordinary 23, edge/small_integers 10, long/one_special 476, long/ordinary 247, many_axes/ordinary 48, medium/breakpoints 94, medium/log_uniform 77, medium/one_sign 103, medium/ordinary 143, medium/random_bits 85, small/log_uniform 1, small/one_special 1, small/ordinary 4, small/small_integers 2, small/specials 3, tile/ordinary 4, tile/small_integers 51]}
  floor_divide float32 grad: {inputs: kmmbyqpa, cases: 45, ulps: [0, 0]}
  floor_divide float32 grad+vmap: {inputs: awnqzowz, cases: 45, ulps: [0, 0]}
  floor_divide float32 jit: {inputs: xbcgsehw, cases: 46, machine: mawc, witnesses: [kldxu], ulps: [0, 2], sign of zero: [edge/one_special 10, edge/ordinary 15, large/one_special 39025, large/small_integers 4875, long/one_special 126, long/ordinary 9, long/small_integers 66, many_axes/ordinary 406, medium/halves 35, medium/ordinary 368, medium/specials 175, small/one_special 21, small/specials 35, tile/ordinary 16590, witness-kldxu 1]}
  floor_divide float32 layout: {inputs: bffuaear, cases: 44, machine: mawc, ulps: [0, 2], sign of zero: [empty/ordinary 1621, large/one_special 15256, large/small_integers 9466, long/one_sign 525, long/one_special 198, long/ordinary 33, long/small_integers 115, many_axes/ordinary 1023, medium/breakpoints 40, medium/halves 45, medium/moderate_magnitudes 67, medium/one_special 15, medium/ordinary 99, medium/random_bits 56, medium/small_integers 25, medium/sparse 1, medium/specials 53, medium/ties 15, scalar/one_special 7, scalar/specials 108, small/ordinary 2, small/ties 2, tile/ordinary 6570, tile/small_integers 5324]}
  floor_divide float32 sharded: {inputs: euekzarr, cases: 45, machine: mawc, ulps: [0, 0.61], sign of zero: [edge/one_special 1, large/one_special 40310, long/ordinary 894, many_axes/ordinary 1101, medium/halves 1, medium/landmarks 24, medium/log_uniform 35, medium/one_magnitude 76, medium/one_special 38, medium/random_bits 36, medium/small_integers 78, medium/specials 30, medium/ties 73, medium/whole_domain 43, scalar/one_special 20, scalar/ordinary 106, scalar/small_integers 69, scalar/specials 99, small/specials 1, tile/small_integers 1]}
  floor_divide float32 vmap: {inputs: frhzeomt, cases: 45, machine: mawc, ulps: [0, 1.2], sign of zero: [edge/one_special 2, edge/ordinary 2, edge/small_integers 1, large/one_special 31824, long/one_special 20, long/ordinary 214, long/small_integers 75, many_axes/ordinary 1334, medium/breakpoints 224, medium/halves 159, medium/landmarks 31, medium/log_uniform 115, medium/moderate_magnitudes 9, medium/one_magnitude 278, medium/one_special 457, medium/ordinary 80, medium/specials 143, medium/ties 298, medium/whole_domain 222, small/log_uniform 1489, small/one_special 870, small/ordinary 1173, small/small_integers 3, small/specials 1960, small/ties 6000, tile/ordinary 538, tile/small_integers 2715]}
  floor_divide float64 jit: {inputs: oaqqzvsc, cases: 44, machine: mawc, ulps: [0, 1.1], sign of zero: [edge/ordinary 8, large/one_special 15392, large/small_integers 1446, long/one_special 12, long/ordinary 102, long/small_integers 4, many_axes/ordinary 6, medium/breakpoints 8, medium/halves 44, medium/landmarks 47, medium/log_uniform 69, medium/moderate_magnitudes 62, medium/one_magnitude 153, medium/one_special 94, medium/ordinary 110, medium/random_bits 89, medium/small_integers 79, medium/specials 51, medium/ties 567, small/log_uniform 101, small/one_special 41, small/ordinary 82, small/specials 156, tile/ordinary 3879, tile/small_integers 486]}
  floor_divide int16 jit: {inputs: qqfplhqh, cases: 33}
  floor_divide int32 jit: {inputs: vajwxvrt, cases: 33}
  floor_divide int64 jit: {inputs: ogygzoxv, cases: 33}
  floor_divide int8 jit: {inputs: mbsssybm, cases: 33}
  floor_divide uint16 jit: {inputs: rxmkbzpv, cases: 33}
  floor_divide uint32 jit: {inputs: pvohnvuc, cases: 33}
  floor_divide uint64 jit: {inputs: sddcvxwh, cases: 33}
  floor_divide uint8 jit: {inputs: royxtpfo, cases: 33}
  fmax bfloat16 jit: {inputs: qnrgeicu, cases: 44, ulps: [0, 0]}
  fmax float16 jit: {inputs: kingmhvw, cases: 44, ulps: [0, 0]}
  fmax float32 const: {inputs: lvrtcltw, cases: 44, ulps: [0, 0]}
  fmax float32 donate: {inputs: kpctgipl, cases: 44, ulps: [0, 0]}
  fmax float32 eager: {inputs: gwbmvjph, cases: 44, ulps: [0, 0]}
  fmax float32 grad: {inputs: mshqkdga, cases: 44, ulps: [0, 2]}
  fmax float32 grad+vmap: {inputs: zephtawg, cases: 44, ulps: [0, 3.4]}
  fmax float32 jit: {inputs: oabcddnk, cases: 44, ulps: [0, 0]}
  fmax float32 layout: {inputs: mpmnewmd, cases: 44, ulps: [0, 0]}
  fmax float32 sharded: {inputs: omfklsca, cases: 44, ulps: [0, 0]}
  fmax float32 vmap: {inputs: qnrxxyou, cases: 44, ulps: [0, 0]}
  fmax float64 jit: {inputs: orgqjqyl, cases: 44, ulps: [0, 0]}
  fmax int16 jit: {inputs: kgcnvqey, cases: 33}
  fmax int32 jit: {inputs: urxoiprn, cases: 33}
  fmax int64 jit: {inputs: zbzsweki, cases: 33}
  fmax int8 jit: {inputs: vtzmdkht, cases: 33}
  fmax uint16 jit: {inputs: xsbpmqsa, cases: 33}
  fmax uint32 jit: {inputs: jgwjvdfd, cases: 33}
  fmax uint64 jit: {inputs: qtbkyvur, cases: 33}
  fmax uint8 jit: {inputs: nygnmohp, cases: 33}
  fmin bfloat16 jit: {inputs: bennpuok, cases: 44, ulps: [0, 0]}
  fmin float16 jit: {inputs: kxlnixpt, cases: 44, ulps: [0, 0]}
  fmin float32 const: {inputs: evewtxzn, cases: 44, ulps: [0, 0]}
  fmin float32 donate: {inputs: tifpyqcv, cases: 44, ulps: [0, 0], skipped: [many_axes]}
  fmin float32 eager: {inputs: pgzrvvht, cases: 44, ulps: [0, 0]}
  fmin float32 grad: {inputs: gasofuqu, cases: 44, ulps: [0, 0]}
  fmin float32 grad+vmap: {inputs: dcxbzkoz, cases: 44, ulps: [0, 0]}
  fmin float32 jit: {inputs: oouumchs, cases: 44, ulps: [0, 0]}
  fmin float32 layout: {inputs: fguakjho, cases: 44, ulps: [0, 0]}
  fmin float32 sharded: {inputs: szvjumov, cases: 44, ulps: [0, 0]}
  fmin float32 vmap: {inputs: aunveqtd, cases: 44, ulps: [0, 0]}
  fmin float64 jit: {inputs: cowilmqd, cases: 44, ulps: [0, 0]}
  fmin int16 jit: {inputs: upantpzb, cases: 33}
  fmin int32 jit: {inputs: ynnswvdt, cases: 33}
  fmin int64 jit: {inputs: qdmwtwgg, cases: 33}
  fmin int8 jit: {inputs: oruviooj, cases: 33}
  fmin uint16 jit: {inputs: unelyibf, cases: 33}
  fmin uint32 jit: {inputs: izqbvqyr, cases: 33}
  fmin uint64 jit: {inputs: heihxjzo, cases: 33}
  fmin uint8 jit: {inputs: mqcdjgxi, cases: 33}
  fmod float32 grad: {inputs: okwistkm, cases: 46, ulps: [0, 1]}
  fmod float32 jit: {inputs: jjpmzvty, cases: 46, ulps: [0, 0]}
  fori_loop bfloat16 jit: {inputs: kqrdjkqr, cases: 44, ulps: [0, 0.75]}
  fori_loop complex128 jit: {inputs: hgasyumy, cases: 44, ulps: [0, 0.23]}
  fori_loop complex64 jit: {inputs: ukxtbdkj, cases: 44, ulps: [0, 1.4]}
  fori_loop float16 jit: {inputs: debqlmtg, cases: 44, ulps: [0, 1.7]}
  fori_loop float32 const: {inputs: ucqfbbxw, cases: 44, ulps: [0, 1.1]}
  fori_loop float32 donate: {inputs: gycsfpgr, cases: 44, ulps: [0, 0.81]}
  fori_loop float32 eager: {inputs: ksetoqps, cases: 44, ulps: [0, 0.7]}
  fori_loop float32 grad: {inputs: gcfdcgxo, cases: 44, ulps: [0, 0]}
  fori_loop float32 grad+vmap: {inputs: amovlasf, cases: 44, ulps: [0, 1.1]}
  fori_loop float32 jit: {inputs: dosvhhtc, cases: 44, ulps: [0, 0.4]}
  fori_loop float32 layout: {inputs: hdgnmswl, cases: 44, ulps: [0, 0.89]}
  fori_loop float32 sharded: {inputs: gothijuh, cases: 44, ulps: [0, 1.1]}
  fori_loop float32 vmap: {inputs: sfdivwuo, cases: 44, ulps: [0, 2.6]}
  fori_loop float64 jit: {inputs: hhngiidb, cases: 44, ulps: [0, 1]}
  fori_loop int16 jit: {inputs: bjcapgnv, cases: 33}
  fori_loop int32 jit: {inputs: klamfkmm, cases: 33}
  fori_loop int64 jit: {inputs: gifoqdrx, cases: 33}
  fori_loop int8 jit: {inputs: fbqsbyfp, cases: 33}
  fori_loop uint16 jit: {inputs: tpzjmfqn, cases: 33}
  fori_loop uint32 jit: {inputs: rkcjawrn, cases: 33}
  fori_loop uint64 jit: {inputs: vsxohean, cases: 33}
  fori_loop uint8 jit: {inputs: nakfplgs, cases: 33}
  fresnel bfloat16 jit: {inputs: awcxuhmh, cases: 44, ulps: [0, 3.4]}
  fresnel float16 jit: {inputs: smgtjfsp, cases: 44, ulps: [0, 0.5]}
  fresnel float32 const: {inputs: smqyebft, cases: 44, ulps: [2.3, 16]}
  fresnel float32 donate: {inputs: irwtrbgf, cases: 44, ulps: [2.1, 14]}
  fresnel float32 eager: {inputs: tbuveisx, cases: 44, ulps: [2.3, 16]}
  fresnel float32 grad: {inputs: yreoksch, cases: 44, ulps: [1.7, 5.1e4]}
  fresnel float32 grad+vmap: {inputs: kntvgebj, cases: 44, ulps: [2.4, 6500]}
  fresnel float32 jit: {inputs: eadxosjm, cases: 44, ulps: [2.9, 16]}
  fresnel float32 layout: {inputs: udhsoiou, cases: 44, ulps: [2.2, 16]}
  fresnel float32 sharded: {inputs: oznpmuzb, cases: 44, ulps: [2.3, 15]}
  fresnel float32 vmap: {inputs: zkydzrto, cases: 44, ulps: [2.6, 16]}
  fresnel float64 jit: {inputs: txurdcms, cases: 44, ulps: [2, 8]}
  frexp bfloat16 jit: {inputs: syeyyvuw, cases: 44, ulps: [0, 0]}
  frexp float16 jit: {inputs: tvjqltri, cases: 44, ulps: [0, 0]}
  frexp float32 const: {inputs: bwkeenhp, cases: 44, ulps: [0, 0]}
  frexp float32 donate: {inputs: xwbuqdxk, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 58 2, medium/landmarks 37 23, medium/log_uniform 161 23, medium/random_bits 9 23, medium/specials 162 1, small/log_uniform 12 23, small/specials 13 1], inaccurate: [medium/breakpoints 19 4.2e6, medium/landmarks 37 8.4e6, medium/log_uniform 146 8.4e6, medium/random_bits 9 8.4e6, small/log_uniform 10 8.2e6]}
  frexp float32 eager: {inputs: ellzisns, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 9 2, medium/landmarks 11 23, medium/log_uniform 43 23, medium/random_bits 3 23, medium/specials 40 1, small/log_uniform 44 23, small/specials 39 1], inaccurate: [medium/breakpoints 3 4.2e6, medium/landmarks 11 8.4e6, medium/log_uniform 39 7.9e6, medium/random_bits 3 8e6, small/log_uniform 36 7.8e6]}
  frexp float32 grad: {inputs: tshqkylo, cases: 44, ulps: [0, 55]}
  frexp float32 grad+vmap: {inputs: uceoumof, cases: 44, ulps: [0, 60]}
  frexp float32 jit: {inputs: dqvybwdl, cases: 45, machine: mawc, witnesses: [moras], ulps: [0, 0], wrong value: [medium/breakpoints 50 2, medium/landmarks 24 23, medium/log_uniform 109 23, medium/one_magnitude 1236 15, medium/random_bits 4 23, medium/specials 108 1, scalar/specials 1 1, small/log_uniform 5 23, small/specials 3 1, witness-moras 1 23], inaccurate: [medium/breakpoints 14 4.2e6, medium/landmarks 24 8.4e6, medium/log_uniform 94 8.1e6, medium/one_magnitude 1236 8.4e6, medium/random_bits 4 6.8e6, small/log_uniform 4 8e6, witness-moras 1 5.9e6]}
  frexp float32 layout: {inputs: mioypjti, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 78 2, medium/landmarks 42 23, medium/log_uniform 183 23, medium/random_bits 10 23, medium/specials 220 1, scalar/specials 1355 1, small/log_uniform 6 15, small/specials 1 1], inaccurate: [medium/breakpoints 25 4.2e6, medium/landmarks 42 8.4e6, medium/log_uniform 160 8.3e6, medium/random_bits 10 8e6, small/log_uniform 5 7.3e6]}
  frexp float32 sharded: {inputs: poflkvnb, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 23 2, medium/landmarks 15 23, medium/log_uniform 83 23, medium/random_bits 3 23, medium/specials 84 1, scalar/specials 82 1, small/log_uniform 15 22, small/specials 7 1], inaccurate: [medium/breakpoints 8 4.2e6, medium/landmarks 15 8.4e6, medium/log_uniform 73 8.3e6, medium/random_bits 3 4.2e6, small/log_uniform 15 8.1e6], sign of zero: [scalar/specials 84]}
  frexp float32 vmap: {inputs: xfgujigt, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 16 2, medium/log_uniform 29 23, medium/one_magnitude 378 10, medium/random_bits 3 22, medium/specials 28 1, small/log_uniform 278 23, small/specials 249 1], inaccurate: [medium/breakpoints 6 4.2e6, medium/log_uniform 26 8.3e6, medium/one_magnitude 377 8.3e6, medium/random_bits 3 7.1e6, small/log_uniform 254 8.3e6]}
  frexp float64 jit: {inputs: ecvuaxrh, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/breakpoints 51 2, medium/landmarks 35 52, medium/log_uniform 30 48, medium/specials 131 1, small/log_uniform 11 47, small/specials 32 1], inaccurate: [medium/breakpoints 13 2.3e15, medium/landmarks 35 4.5e15, medium/log_uniform 28 4.2e15, small/log_uniform 10 3.4e15]}
  fromfunction float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  fromfunction float32 jit: {inputs: enlvaqbe, cases: 36, ulps: [0, 0]}
  ftrl float32 const: {inputs: vaagqtws, cases: 48, ulps: [24, 2.8e4]}
  ftrl float32 donate: {inputs: bouwckwc, cases: 48, ulps: [36, 3.2e4]}
  ftrl float32 eager: {inputs: scsliqlt, cases: 48, ulps: [50, 2.4e4]}
  ftrl float32 grad: {inputs: wyymoyjz, cases: 48, ulps: [6.1, 5.7e4]}
  ftrl float32 grad+vmap: {inputs: txhgpcif, cases: 48, ulps: [12, 8.9e4]}
  ftrl float32 jit: {inputs: ftjilagt, cases: 48, machine: mawc, ulps: [6.5, 2.1e4], wrong infinity: [medium/breakpoints 25, medium/specials 23]}
  ftrl float32 layout: {inputs: pjwpvswr, cases: 45, machine: mawc, witnesses: [lunjj], ulps: [190, 1.2e4], wrong NaN: [small/specials 21, witness-lunjj 3], wrong infinity: [small/specials 2]}
  ftrl float32 sharded: {inputs: nupssjot, cases: 49, machine: mawc, witnesses: [qupjt], ulps: [55, 1.9e4], wrong infinity: [medium/breakpoints 83, medium/landmarks 6, witness-qupjt 1]}
  ftrl float32 vmap: {inputs: qicmfldk, cases: 48, ulps: [66, 2.6e4]}
  ftrl float64 jit: {inputs: hpkiopza, cases: 44, ulps: [24, 1.3e12]}
  ftrl_as_adagrad float32 const: {inputs: pasytlmo, cases: 45, ulps: [1.6, 5.7]}
  ftrl_as_adagrad float32 donate: {inputs: qrrwobsn, cases: 45, ulps: [2.7, 5.1]}
  ftrl_as_adagrad float32 eager: {inputs: byljseow, cases: 45, ulps: [2.8, 5.2]}
  ftrl_as_adagrad float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ftrl_as_adagrad float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ftrl_as_adagrad float32 jit: {inputs: nmjefwdl, cases: 45, ulps: [3.1, 6.3]}
  ftrl_as_adagrad float32 layout: {inputs: lbsfhwxb, cases: 44, ulps: [3.3, 5.5]}
  ftrl_as_adagrad float32 sharded: {inputs: fsrocpcy, cases: 45, ulps: [2.9, 6.3]}
  ftrl_as_adagrad float32 vmap: {inputs: jxnflxsp, cases: 45, ulps: [2.8, 5.9]}
  ftrl_as_adagrad float64 jit: {inputs: aozmtzqo, cases: 44, ulps: [2.4, 4.4]}
  ftrl_as_sgd float32 const: {inputs: lemugwmj, cases: 45, ulps: [0, 3]}
  ftrl_as_sgd float32 donate: {inputs: cgkgewnt, cases: 45, ulps: [0, 2.6]}
  ftrl_as_sgd float32 eager: {inputs: uqghzmfh, cases: 45, ulps: [1.4, 3.4]}
  ftrl_as_sgd float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ftrl_as_sgd float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ftrl_as_sgd float32 jit: {inputs: okoshuzt, cases: 45, ulps: [0, 3.1]}
  ftrl_as_sgd float32 layout: {inputs: hcabxxby, cases: 44, ulps: [1.8, 3.4]}
  ftrl_as_sgd float32 sharded: {inputs: nzifopog, cases: 45, ulps: [0, 3.3]}
  ftrl_as_sgd float32 vmap: {inputs: aowrsdaz, cases: 45, ulps: [1.2, 2.8]}
  ftrl_as_sgd float64 jit: {inputs: bwghigvj, cases: 44, ulps: [0.99, 2.9]}
  full float32 grad: {inputs: doxmqsjg, cases: 44, ulps: [0, 0]}
  full float32 jit: {inputs: xmcybclg, cases: 44, ulps: [0, 0]}
  full_like float32 grad: {inputs: xskyzkvc, cases: 44, ulps: [0, 0]}
  full_like float32 jit: {inputs: nckmaapm, cases: 44, ulps: [0, 0]}
  funm float32 grad: {inputs: fcydgalf, imports: ndkipfno, cases: 44, elements: 0, unsupported: [all]}
  funm float32 jit: {inputs: vomqnxao, cases: 38, ulps: [19, 83]}
  gamma bfloat16 jit: {inputs: wvbyyhwf, cases: 44, machine: mawc, ulps: [1.3, 4.1], inaccurate: [large/one_special 369 2.6, long/one_special 38 1.6, long/ordinary 1 1.2, many_axes/ordinary 26 2.4, many_axes/ramp 648 14, medium/dense_sweep 20 1.6, medium/halves 21 14, medium/landmarks 26 6.2, medium/log_uniform 130 11, medium/moderate_magnitudes 29 13, medium/one_sign 27 1.6, medium/ramp 36 14, medium/random_bits 125 15, medium/whole_domain 72 14, small/log_uniform 21 11, tile/ordinary 51 2]}
  gamma complex128 jit: {inputs: xxdlixqw, cases: 44, machine: mawc, ulps: [220, 5.6e11], wrong NaN: [long/one_special 1, medium/landmarks 76, medium/one_special 38, medium/random_bits 2, medium/specials 205, medium/whole_domain 1, small/specials 6, small/ties 3], inaccurate: [medium/landmarks 14 3.2e10, medium/moderate_magnitudes 6 3.2e10, medium/random_bits 5 3.6e10, medium/whole_domain 242 3.7e10, small/log_uniform 1 1]}
  gamma complex64 jit: {inputs: ehmnlzoi, cases: 44, machine: mawc, ulps: [46, 1.5e4], wrong NaN: [edge/one_special 1, medium/landmarks 16, medium/log_uniform 18, medium/ramp 6, medium/random_bits 11, medium/specials 31, scalar/small_integers 1, small/one_special 28, small/specials 26], inaccurate: [long/one_sign 113 900, many_axes/ordinary 3 910, many_axes/ramp 17 880, medium/random_bits 1 870, medium/whole_domain 4 830, small/log_uniform 13 850, small/specials 1 8.7e4]}
  gamma float16 jit: {inputs: mlcndywy, cases: 44, machine: mawc, ulps: [3, 4.4], inaccurate: [long/one_sign 73 1.7, medium/before_overflow 25 1.7, medium/landmarks 1 1.1, medium/log_uniform 4 1.5, medium/moderate_magnitudes 4 1.7, medium/one_magnitude 21 1.8, medium/one_sign 39 1.7, medium/random_bits 3 1.6, medium/whole_domain 9 1.5, tile/ordinary 111 1.7]}
  gamma float32 const: {inputs: uienixmb, cases: 44, machine: mawc, ulps: [5.8, 15], inaccurate: [edge/one_special 109 2.6, edge/ordinary 5 1.2, edge/small_integers 80 2, large/one_special 32 2, long/one_sign 116 1.7, long/one_special 31 1.5, long/ordinary 34 1.4, many_axes/ordinary 208 2.6, many_axes/ramp 18 9.4, medium/breakpoints 30 2, medium/dense_sweep 519 4.4, medium/landmarks 180 8.1, medium/log_uniform 131 7.8, medium/moderate_magnitudes 92 7.4, medium/near_one 11 1.2, medium/one_sign 1 1, medium/one_special 256 3.5, medium/ordinary 48 1.7, medium/ramp 18 9.4, medium/random_bits 121 5, medium/ties 1715 1.6, medium/whole_domain 321 13, small/log_uniform 41 2.9, small/one_special 53 2.6, small/ordinary 18 1.6, tile/ordinary 35 2.3]}
  gamma float32 donate: {inputs: scpbrohp, cases: 44, machine: mawc, ulps: [5.8, 15], inaccurate: [edge/one_special 8 1.7, edge/ordinary 14 1.6, edge/small_integers 43 1.9, large/one_special 28216 11, long/one_special 627 12, long/ordinary 30 1.9, many_axes/ordinary 14 2, many_axes/ramp 22 9.4, medium/breakpoints 5 1.6, medium/dense_sweep 4 1.2, medium/halves 27 7, medium/landmarks 52 7.2, medium/log_uniform 41 5, medium/moderate_magnitudes 28 7.3, medium/near_one 2 1, medium/one_magnitude 152 9.4, medium/one_sign 17 12, medium/one_special 12 1.5, medium/ordinary 1 1.2, medium/ramp 22 9.4, medium/random_bits 42 3.4, medium/whole_domain 93 11, small/log_uniform 5 3.5, small/one_special 28 5.2, small/ordinary 1 1.1, small/small_integers 5 1.9, tile/ordinary 47 4.9, tile/small_integers 11 1.9]}
  gamma float32 eager: {inputs: oagxloyl, cases: 45, machine: mawc, witnesses: [fkzoz], ulps: [4.9, 15], inaccurate: [edge/ordinary 6 1.6, large/one_special 1400 2.2, long/one_sign 1 1.1, long/one_special 541 3.9, long/ordinary 20 1.6, long/small_integers 381 1.9, many_axes/ordinary 42 1.4, many_axes/ramp 22 9.4, medium/breakpoints 2 1.4, medium/dense_sweep 202 12, medium/halves 20 6.1, medium/landmarks 48 7.2, medium/log_uniform 29 5.6, medium/moderate_magnitudes 19 5.5, medium/one_magnitude 7 2.2, medium/one_sign 13 1.5, medium/one_special 168 6.2, medium/ordinary 3 1.3, medium/ramp 22 9.4, medium/random_bits 32 4.1, medium/whole_domain 96 13, small/log_uniform 12 3.9, small/one_special 23 2.2, tile/ordinary 14342 11, witness-fkzoz 1 1.2]}
  gamma float32 grad: {inputs: fnnqtivw, cases: 44, ulps: [61, 7900]}
  gamma float32 grad+vmap: {inputs: fnxaaspk, cases: 44, ulps: [100, 9.2e4]}
  gamma float32 jit: {inputs: fwkmebmo, cases: 45, machine: mawc, witnesses: [fiwpi], ulps: [5.4, 11], inaccurate: [edge/one_special 2 1.4, edge/ordinary 28 4.9, large/one_special 1513 2.6, long/one_sign 21 16, long/one_special 3 1.1, long/ordinary 79 3.3, long/small_integers 75 1.9, many_axes/ordinary 74 1.8, many_axes/ramp 22 9.4, medium/breakpoints 18 1.9, medium/dense_sweep 366 4.2, medium/halves 470 9.4, medium/landmarks 127 8.1, medium/large_mean 788 5.1, medium/log_uniform 81 5.4, medium/moderate_magnitudes 60 15, medium/near_one 4 1.1, medium/one_magnitude 37 6.1, medium/one_sign 18 1.7, medium/one_special 131 3.6, medium/ordinary 154 3, medium/ramp 22 9.4, medium/random_bits 80 5.1, medium/whole_domain 224 11, small/log_uniform 51 4.7, small/one_special 13 1.4, small/ordinary 2 1.3, tile/ordinary 339 2.2, witness-fiwpi 1 9.4]}
  gamma float32 layout: {inputs: guspijpy, cases: 44, machine: mawc, ulps: [4, 16], inaccurate: [edge/one_special 35 7.6, edge/ordinary 41 7.3, empty/ordinary 6832 12, large/one_special 1466 2.4, long/one_sign 20967 5.2, long/one_special 23091 13, long/ordinary 23229 17, long/small_integers 5259 1.9, many_axes/ordinary 321 7.2, many_axes/ramp 22 9.4, medium/breakpoints 22 1.6, medium/dense_sweep 186 10, medium/halves 16 6.1, medium/landmarks 49 8.1, medium/log_uniform 39 5.3, medium/moderate_magnitudes 19 6.9, medium/near_one 1 1, medium/one_sign 8 1.3, medium/one_special 8 1.5, medium/ordinary 64 3.3, medium/ramp 22 9.4, medium/random_bits 32 2.7, medium/whole_domain 68 12, scalar/ordinary 7 1.5, small/log_uniform 1 2.2, small/one_special 3 3.2, tile/ordinary 2269 5.4]}
  gamma float32 sharded: {inputs: xhtmqnbs, cases: 44, machine: mawc, ulps: [4, 11], inaccurate: [edge/one_special 23 3.4, edge/ordinary 2 1.2, empty/ordinary 5707 10, large/one_special 11768 4.5, long/one_sign 8 1.6, long/one_special 121 12, long/ordinary 8 1.5, many_axes/ordinary 1377 10, many_axes/ramp 22 9.4, medium/breakpoints 19 1.6, medium/dense_sweep 406 4.5, medium/halves 595 9.4, medium/landmarks 151 9, medium/log_uniform 90 6.3, medium/moderate_magnitudes 64 12, medium/near_one 4 1.1, medium/one_sign 42 14, medium/one_special 185 3.5, medium/ordinary 4 1.1, medium/ramp 22 9.4, medium/random_bits 84 7.8, medium/whole_domain 278 17, scalar/one_special 137 2, scalar/ordinary 27 1.4, small/log_uniform 7 3.1, small/one_special 25 2.1, small/ordinary 2 1.3, tile/ordinary 5 1.3, tile/small_integers 14 1.9]}
  gamma float32 vmap: {inputs: wxfjbmfq, cases: 44, machine: mawc, ulps: [5.8, 15], inaccurate: [edge/one_special 223 7.4, edge/ordinary 9 1.5, large/one_special 15368 4.6, long/one_sign 796 4.8, long/one_special 907 8.5, long/ordinary 6 1.3, long/small_integers 213 1.9, many_axes/ordinary 653 12, many_axes/ramp 22 9.4, medium/breakpoints 90 2.2, medium/dense_sweep 2080 5.2, medium/landmarks 725 9, medium/log_uniform 417 8.5, medium/moderate_magnitudes 294 12, medium/near_one 12 1.2, medium/one_magnitude 78 1.7, medium/one_sign 1 1.1, medium/one_special 126 1.7, medium/ordinary 160 2.2, medium/ramp 22 9.4, medium/random_bits 444 10, medium/whole_domain 1250 15, small/log_uniform 5 1.7, small/one_special 35 8, small/ordinary 5 1.6, small/ties 84 2.4, tile/ordinary 16 2]}
  gamma float64 jit: {inputs: vhjqlaid, cases: 44, machine: mawc, ulps: [5.5, 18], inaccurate: [large/one_special 668 1.9, long/one_sign 592 3.9, long/one_special 769 8.1, long/ordinary 167 2.7, many_axes/ordinary 44 1.6, many_axes/ramp 146 140, medium/breakpoints 153 2.9, medium/dense_sweep 1303 20, medium/landmarks 410 110, medium/large_mean 2283 48, medium/log_uniform 922 37, medium/moderate_magnitudes 236 67, medium/near_one 3 1.1, medium/one_magnitude 164 1.9, medium/one_special 641 9.8, medium/ordinary 631 14, medium/ramp 146 140, medium/random_bits 904 36, medium/specials 98 1.3, medium/whole_domain 439 150, small/log_uniform 12 56, small/one_special 1 1.1, small/small_integers 1 1.1, small/specials 1 1.3]}
  gamma_cdf float32 grad: {inputs: yycyjvdb, cases: 44, ulps: [17, 310], skipped: [empty, small]}
  gamma_cdf float32 jit: {inputs: zfyxixyv, cases: 44, ulps: [6.2, 160]}
  gamma_logcdf float32 grad: {inputs: dviyqhxm, cases: 44, ulps: [19, 1200], skipped: [small]}
  gamma_logcdf float32 jit: {inputs: qcxrmoek, cases: 44, machine: mawc, ulps: [5.6, 4200], inaccurate: [large/small_integers 1 950, many_axes/ordinary 1 900, many_axes/ramp 4 7.8, medium/breakpoints 4 6.7, medium/halves 22 3200, medium/large_mean 4 510, medium/moderate_magnitudes 32 3200, medium/one_sign 11 1600, medium/ordinary 14 2400, medium/small_integers 13 1700, medium/ties 10 1800, small/log_uniform 1 2.4, small/one_special 5 1300, small/specials 1 3.2, tile/small_integers 2 280]}
  gamma_logpdf bfloat16 jit: {inputs: drgdmaae, cases: 44, machine: mawc, ulps: [3.2, 20], inaccurate: [edge/small_integers 6 2.6e33, long/small_integers 10 2.6e33, medium/one_special 1 2.6e33, medium/small_integers 14 2.6e33, small/specials 3 2.6e33, tile/small_integers 21 2.6e33]}
  gamma_logpdf float16 jit: {inputs: ogmoanhs, cases: 44, machine: mawc, ulps: [1.5, 92], inaccurate: [edge/small_integers 1 4, large/small_integers 15 4, long/small_integers 276 4, medium/small_integers 196 4, scalar/small_integers 1 4, small/one_special 1 4]}
  gamma_logpdf float32 const: {inputs: ojgkhwim, cases: 44, machine: mawc, ulps: [8.4, 8900], inaccurate: [large/small_integers 144 1.7e38, medium/halves 1 1.7e38, medium/specials 144 1.7e38, small/specials 7 1.7e38]}
  gamma_logpdf float32 donate: {inputs: ugivaslr, cases: 44, machine: mawc, ulps: [26, 3100], skipped: [small], inaccurate: [edge/small_integers 43 1.7e38, large/small_integers 9016 1.7e38, medium/specials 8 1.7e38]}
  gamma_logpdf float32 eager: {inputs: jpdwvegx, cases: 44, machine: mawc, ulps: [35, 2e4], inaccurate: [edge/small_integers 41 1.7e38, medium/small_integers 3 1.7e38, medium/specials 24 1.7e38]}
  gamma_logpdf float32 grad: {inputs: anvfrxya, cases: 44, ulps: [2.1, 8200]}
  gamma_logpdf float32 grad+vmap: {inputs: xodlyucb, cases: 44, ulps: [18, 2.3e4]}
  gamma_logpdf float32 jit: {inputs: pwcyswsg, cases: 45, machine: mawc, witnesses: [sdquf], ulps: [23, 1400], inaccurate: [edge/small_integers 46 1.7e38, long/small_integers 5 1.7e38, medium/halves 1 1.7e38, medium/small_integers 1 1.7e38, scalar/specials 1 1.7e38, small/specials 2 1.7e38, witness-sdquf 1 1.7e38]}
  gamma_logpdf float32 layout: {inputs: mdzqboiv, cases: 44, machine: mawc, ulps: [91, 1.6e5], inaccurate: [edge/small_integers 5 1.7e38, large/small_integers 2418 1.7e38, long/small_integers 83 1.7e38, medium/small_integers 49 1.7e38, scalar/small_integers 15 1.7e38, scalar/specials 4 1.7e38, small/small_integers 11 1.7e38, small/specials 13 1.7e38]}
  gamma_logpdf float32 sharded: {inputs: mtoxaygw, cases: 44, machine: mawc, ulps: [26, 1.5e5], inaccurate: [large/small_integers 2190 1.7e38, medium/small_integers 8 1.7e38, medium/specials 11 1.7e38, scalar/one_special 1 1.7e38, scalar/small_integers 16 1.7e38, tile/small_integers 223 1.7e38]}
  gamma_logpdf float32 vmap: {inputs: ybplsvjb, cases: 44, machine: mawc, ulps: [78, 7e4], inaccurate: [edge/small_integers 13 1.7e38, long/small_integers 1314 1.7e38, medium/halves 10 1.7e38, medium/ramp 1 1.7e38, medium/small_integers 170 1.7e38, medium/specials 684 1.7e38, small/small_integers 1 1.7e38, tile/small_integers 1325 1.7e38]}
  gamma_logpdf float64 jit: {inputs: ucobvzde, cases: 44, ulps: [14, 4.7e11]}
  gamma_logsf float32 grad: {inputs: xlfhnloi, cases: 44, machine: mawc, ulps: [16, 500], skipped: [large, long], inaccurate: [tile/ordinary 1 3.1]}
  gamma_logsf float32 jit: {inputs: wxbrkrqq, cases: 44, machine: mawc, ulps: [6.1, 9600], inaccurate: [large/one_special 7 9.2, large/small_integers 1 1.1, long/one_special 1 1.3, long/ordinary 11 2800, long/small_integers 6 2100, medium/breakpoints 91 3900, medium/dense_sweep 19 830, medium/halves 13 2000, medium/landmarks 15 1100, medium/log_uniform 2 640, medium/moderate_magnitudes 9 3400, medium/one_special 30 530, medium/ordinary 130 3600, medium/ramp 25 1800, medium/random_bits 19 1900, medium/specials 7 8.6, small/log_uniform 2 1800, small/one_special 1 1.3, tile/small_integers 10 320]}
  gamma_pdf float32 grad: {inputs: miyaqvic, cases: 44, ulps: [32, 9200]}
  gamma_pdf float32 jit: {inputs: yfoewyla, cases: 44, machine: mawc, ulps: [24, 3100], wrong NaN: [large/one_special 1, long/one_special 18, medium/random_bits 6, medium/specials 78, small/one_special 1]}
  gamma_sf float32 grad: {inputs: scsvolri, cases: 44, ulps: [38, 8700], skipped: [scalar, small]}
  gamma_sf float32 jit: {inputs: ajnzvooj, cases: 44, ulps: [8.1, 340]}
  gammasgn bfloat16 jit: {inputs: arpinptn, cases: 44, ulps: [0, 0]}
  gammasgn float16 jit: {inputs: egdthbdz, cases: 44, ulps: [0, 0]}
  gammasgn float32 const: {inputs: njkhrvvc, cases: 44, ulps: [0, 0]}
  gammasgn float32 donate: {inputs: baysgxhi, cases: 44, ulps: [0, 0]}
  gammasgn float32 eager: {inputs: eoivditz, cases: 44, ulps: [0, 0]}
  gammasgn float32 grad: {inputs: vbytzvvf, cases: 44, ulps: [0, 0]}
  gammasgn float32 grad+vmap: {inputs: cwftbhbv, cases: 44, ulps: [0, 0]}
  gammasgn float32 jit: {inputs: tixaduzh, cases: 44, ulps: [0, 0]}
  gammasgn float32 layout: {inputs: irhiyiii, cases: 44, ulps: [0, 0]}
  gammasgn float32 sharded: {inputs: idjixcst, cases: 44, ulps: [0, 0]}
  gammasgn float32 vmap: {inputs: hstogwvi, cases: 44, ulps: [0, 0]}
  gammasgn float64 jit: {inputs: jtgglkkn, cases: 44, ulps: [0, 0]}
  gather_4_bits float4_e2m1fn jit: {inputs: qegwulkn, cases: 44, ulps: [0, 0]}
  gather_4_bits int4 jit: {inputs: hgbcukep, cases: 33}
  gather_4_bits uint4 jit: {inputs: daryxpto, cases: 33}
  gather_batched bfloat16 jit: {inputs: tfspjkkv, cases: 44, ulps: [0, 0]}
  gather_batched bool jit: {inputs: itgeltvt, cases: 33}
  gather_batched complex128 jit: {inputs: xabjzwug, cases: 44, ulps: [0, 0]}
  gather_batched complex64 jit: {inputs: birruwfi, cases: 44, ulps: [0, 0]}
  gather_batched float16 jit: {inputs: agrbzwnj, cases: 44, ulps: [0, 0]}
  gather_batched float32 const: {inputs: ccaeiice, cases: 44, ulps: [0, 0]}
  gather_batched float32 donate: {inputs: mmrraqbw, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small]}
  gather_batched float32 eager: {inputs: eyvslgvt, cases: 44, ulps: [0, 0]}
  gather_batched float32 grad: {inputs: tdrlorln, cases: 44, ulps: [0, 1.6]}
  gather_batched float32 grad+vmap: {inputs: zsicgfyt, cases: 44, ulps: [0, 1.1]}
  gather_batched float32 jit: {inputs: bdcuweqs, cases: 44, ulps: [0, 0]}
  gather_batched float32 layout: {inputs: fprbeuhk, cases: 44, ulps: [0, 0]}
  gather_batched float32 sharded: {inputs: qaraojfv, cases: 44, ulps: [0, 0]}
  gather_batched float32 vmap: {inputs: vsddavoz, cases: 44, ulps: [0, 0]}
  gather_batched float64 jit: {inputs: ncryumfu, cases: 44, ulps: [0, 0]}
  gather_batched float8_e4m3fn jit: {inputs: zffojmsd, cases: 44, ulps: [0, 0]}
  gather_batched float8_e5m2 jit: {inputs: cpllkwfe, cases: 44, ulps: [0, 0]}
  gather_batched int16 jit: {inputs: amtylqre, cases: 33}
  gather_batched int32 jit: {inputs: eydqfgxd, cases: 33}
  gather_batched int64 jit: {inputs: lxicfwgh, cases: 33}
  gather_batched int8 jit: {inputs: fghpvzyv, cases: 33}
  gather_batched uint16 jit: {inputs: ytnmppfx, cases: 33}
  gather_batched uint32 jit: {inputs: dhsbikbu, cases: 33}
  gather_batched uint64 jit: {inputs: jurolwjq, cases: 33}
  gather_batched uint8 jit: {inputs: aegyyrac, cases: 33}
  gather_by_any_integer int16 jit: {inputs: scoaqhqi, cases: 33}
  gather_by_any_integer int32 jit: {inputs: ofxhqahw, cases: 33}
  gather_by_any_integer int64 jit: {inputs: hkbfqhya, cases: 33, machine: mawc, wrong value: [medium/one_different 3 2.1e9, medium/powers_of_two 8 2000]}
  gather_by_any_integer int8 jit: {inputs: idxcxcqf, cases: 33, error: [medium, tile]}
  gather_by_any_integer uint16 jit: {inputs: tyrsfglh, cases: 33}
  gather_by_any_integer uint32 jit: {inputs: norjjcwj, cases: 33, machine: mawc, wrong value: [long/powers_of_two 40 1.1e9, long/uniform 653 9.2e7, medium/limits 47 2.1e9, medium/log_uniform 2 3100, medium/one_different 1 2.1e9, medium/powers_of_two 5 2, medium/uniform 47 1.2e9]}
  gather_by_any_integer uint64 jit: {inputs: dadvumuo, cases: 33}
  gather_by_any_integer uint8 jit: {inputs: ecuhapxy, cases: 33}
  gather_windows bfloat16 jit: {inputs: udiwwweo, cases: 44, ulps: [0, 0]}
  gather_windows bool jit: {inputs: bvdzcsai, cases: 33}
  gather_windows complex128 jit: {inputs: zwekrxpw, cases: 44, ulps: [0, 0]}
  gather_windows complex64 jit: {inputs: bhknrgad, cases: 44, ulps: [0, 0]}
  gather_windows float16 jit: {inputs: hbrbztai, cases: 44, ulps: [0, 0]}
  gather_windows float32 const: {inputs: ezcbqmvz, cases: 45, ulps: [0, 0]}
  gather_windows float32 donate: {inputs: golmjsuc, cases: 45, ulps: [0, 0], skipped: [edge, empty, example1, large, long, many_axes, medium, small, tile]}
  gather_windows float32 eager: {inputs: zqtfqywb, cases: 45, ulps: [0, 0]}
  gather_windows float32 grad: {inputs: mublvtqk, cases: 45, ulps: [0, 2]}
  gather_windows float32 grad+vmap: {inputs: rkyelqir, cases: 45, ulps: [0, 0.62]}
  gather_windows float32 jit: {inputs: sjimabvy, cases: 45, ulps: [0, 0]}
  gather_windows float32 layout: {inputs: zjzvzlqz, cases: 44, ulps: [0, 0]}
  gather_windows float32 sharded: {inputs: ugrzilmw, cases: 45, ulps: [0, 0]}
  gather_windows float32 vmap: {inputs: eotimxxk, cases: 45, ulps: [0, 0]}
  gather_windows float64 jit: {inputs: xxpbjuxf, cases: 44, ulps: [0, 0]}
  gather_windows float8_e4m3fn jit: {inputs: mrfzghoe, cases: 44, ulps: [0, 0]}
  gather_windows float8_e5m2 jit: {inputs: jrwpwhhw, cases: 44, ulps: [0, 0]}
  gather_windows int16 jit: {inputs: iublynvq, cases: 33}
  gather_windows int32 jit: {inputs: dspgcdzh, cases: 33}
  gather_windows int64 jit: {inputs: sadiugxg, cases: 33}
  gather_windows int8 jit: {inputs: xicdqvnf, cases: 33}
  gather_windows uint16 jit: {inputs: vhaykubw, cases: 33}
  gather_windows uint32 jit: {inputs: wudiojxm, cases: 33}
  gather_windows uint64 jit: {inputs: uqsrspbb, cases: 33}
  gather_windows uint8 jit: {inputs: amkadgys, cases: 33}
  gcd int16 jit: {inputs: vsvmmued, cases: 33, timeout: [long/powers_of_two, many_axes/uniform, medium/limits, medium/powers_of_two, small/limits]}
  gcd int32 jit: {inputs: ollgchas, cases: 33, timeout: [long/powers_of_two, medium/limits, medium/powers_of_two, medium/ramp, scalar/one_different, small/log_uniform, small/ties]}
  gcd int64 jit: {inputs: qjkapdxs, cases: 33, timeout: [long/one_different, long/powers_of_two, medium/limits, medium/powers_of_two, small/limits]}
  gcd int8 jit: {inputs: wvnhmuph, cases: 33, timeout: [edge/small, long/uniform, many_axes, medium/limits, medium/log_uniform, medium/powers_of_two, medium/ramp, medium/uniform, scalar/limits, scalar/one_different, small/limits, small/ties, small/uniform, tile/uniform]}
  gcd uint16 jit: {inputs: bdoslokj, cases: 33}
  gcd uint32 jit: {inputs: gmrlzxtj, cases: 33}
  gcd uint64 jit: {inputs: esksjzdr, cases: 33}
  gcd uint8 jit: {inputs: iyqrnwll, cases: 33}
  gelu bfloat16 jit: {inputs: lnocutpm, cases: 44, ulps: [1.1, 4.5]}
  gelu float16 jit: {inputs: kqalbrhz, cases: 44, ulps: [1.5, 12]}
  gelu float32 const: {inputs: htrbxujx, cases: 44, ulps: [2.1, 160]}
  gelu float32 donate: {inputs: tqwhzlrr, cases: 44, ulps: [3.3, 120]}
  gelu float32 eager: {inputs: dztztrex, cases: 44, ulps: [4.3, 190]}
  gelu float32 grad: {inputs: vyofeowr, cases: 44, ulps: [3.5, 6600]}
  gelu float32 grad+vmap: {inputs: kxglawej, cases: 44, ulps: [18, 2200]}
  gelu float32 hessian: {inputs: gmqlyxpf, cases: 44, elements: 7995, ulps: [2.8, 430], excused: [edge/ordinary 8, large/one_special 1, many_axes/ordinary 14, many_axes/ramp 1, medium/one_special 6, medium/ordinary 6, medium/ramp 1, medium/whole_domain 1, small/specials 2]}
  gelu float32 jit: {inputs: ymfbutxu, cases: 44, ulps: [1.6, 190]}
  gelu float32 layout: {inputs: wysrqnso, cases: 44, ulps: [4.3, 190]}
  gelu float32 sharded: {inputs: tcwkezxj, cases: 44, machine: mawc, ulps: [7.8, 190], sign of zero: [scalar/specials 2080]}
  gelu float32 vmap: {inputs: fxraswbu, cases: 44, ulps: [4.3, 200]}
  gelu float64 jit: {inputs: abpwuqsf, cases: 44, ulps: [4, 1900]}
  gelu_tanh bfloat16 jit: {inputs: omgsfeqf, cases: 44, ulps: [2, 12]}
  gelu_tanh float16 jit: {inputs: luxjsnvb, cases: 44, ulps: [1.2, 38]}
  gelu_tanh float32 const: {inputs: lvinyyir, cases: 44, ulps: [2.5, 1.1e4]}
  gelu_tanh float32 donate: {inputs: wjxlduad, cases: 44, ulps: [3.1, 6.5e4]}
  gelu_tanh float32 eager: {inputs: zyybwixu, cases: 44, ulps: [4.3, 7.4e4]}
  gelu_tanh float32 grad: {inputs: ktbngrwx, cases: 44, ulps: [19, 3.7e6]}
  gelu_tanh float32 grad+vmap: {inputs: gcklfomk, cases: 44, ulps: [200, 3.3e6]}
  gelu_tanh float32 jit: {inputs: qpnhxery, cases: 44, ulps: [11, 1e5]}
  gelu_tanh float32 layout: {inputs: qkusmqbb, cases: 44, ulps: [7.6, 1.1e5]}
  gelu_tanh float32 sharded: {inputs: ncpqrtij, cases: 44, machine: mawc, ulps: [11, 4.1e4], sign of zero: [scalar/specials 81]}
  gelu_tanh float32 vmap: {inputs: neaihito, cases: 44, ulps: [7.5, 1.2e5]}
  gelu_tanh float64 jit: {inputs: fjkdpafa, cases: 44, ulps: [4.8, 4.9e13]}
  gennorm_cdf float32 grad: {inputs: hsiiccuz, cases: 44, ulps: [21, 86], skipped: [empty, large, scalar, small]}
  gennorm_cdf float32 jit: {inputs: ivntkvaj, cases: 42, machine: mawc, ulps: [0.56, 1300], inaccurate: [edge/ordinary 6 240, large/one_special 2 400, large/small_integers 1 1.1, long/ordinary 1 860, medium/moderate_magnitudes 1 28, medium/ordinary 8 710, small/log_uniform 2 540, small/ordinary 1 68, small/small_integers 2 200, small/ties 5 640]}
  gennorm_logpdf float32 grad: {inputs: hvnrxken, cases: 44, ulps: [1.9, 2400]}
  gennorm_logpdf float32 jit: {inputs: klsbzrqc, cases: 44, ulps: [7, 100]}
  gennorm_pdf float32 grad: {inputs: zzcfnnqp, cases: 44, ulps: [31, 3600]}
  gennorm_pdf float32 jit: {inputs: miravvvc, cases: 44, ulps: [30, 91]}
  geom_logpmf float32 grad: {inputs: jcypnfel, cases: 44, machine: mawc, ulps: [0.76, 50], inaccurate: [edge/one_special 63 1e47, edge/ordinary 64 1.3e51, edge/small_integers 57 3.1e50]}
  geom_logpmf float32 jit: {inputs: wojcvmhn, cases: 44, machine: mawc, ulps: [0.99, 2.2], wrong infinity: [many_axes/ordinary 1, many_axes/ramp 1, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1]}
  geom_pmf float32 grad: {inputs: tpqeieik, cases: 44, machine: mawc, ulps: [11, 140], inaccurate: [edge/ordinary 3 3.2e34, edge/small_integers 12 5.4e43, large/one_special 16 2.2e44, large/small_integers 14 9.8e46]}
  geom_pmf float32 jit: {inputs: pgwacrxf, cases: 44, machine: mawc, ulps: [13, 120], inaccurate: [edge/ordinary 10 1.5e41, edge/small_integers 20 1.1e39, scalar/small_integers 1 9.6e38, scalar/specials 1 3.6e38]}
  geomspace float32 grad: {inputs: elcyayfb, cases: 44, ulps: [3, 100]}
  geomspace float32 jit: {inputs: acnhmlse, cases: 44, ulps: [2.5, 85]}
  glu bfloat16 jit: {inputs: jvqqwmjc, cases: 44, ulps: [0.66, 1.6]}
  glu float16 jit: {inputs: nybrbgth, cases: 44, ulps: [0.68, 1.7]}
  glu float32 const: {inputs: dgumysxt, cases: 44, ulps: [0.67, 1.9]}
  glu float32 donate: {inputs: nvxpeuuz, cases: 44, skipped: [edge, large, long, many_axes, medium, scalar, small, tile]}
  glu float32 eager: {inputs: tjlzaxaw, cases: 44, ulps: [0.72, 1.5]}
  glu float32 grad: {inputs: qqwpefah, cases: 44, machine: mawc, ulps: [1, 3.5], inaccurate: [edge/ordinary 23 5100, large/one_special 5 4.8, medium/landmarks 7 3800, medium/log_uniform 1 13, medium/moderate_magnitudes 6 4300, medium/random_bits 2 3700]}
  glu float32 grad+vmap: {inputs: wtioavcq, cases: 45, machine: mawc, witnesses: [shgif], ulps: [1.4, 6.6], inaccurate: [long/one_special 44 12, medium/landmarks 13 4000, medium/log_uniform 2 49, medium/moderate_magnitudes 7 200, medium/random_bits 3 85, small/log_uniform 1 2600, small/one_special 56 5300, small/ties 105 270, witness-shgif 1 4200]}
  glu float32 jit: {inputs: dlcfkour, cases: 44, ulps: [0.7, 1.5]}
  glu float32 layout: {inputs: saibytvb, cases: 44, ulps: [0.86, 1.7]}
  glu float32 sharded: {inputs: xpsuqwlz, cases: 44, ulps: [0.78, 2]}
  glu float32 vmap: {inputs: rshyhuep, cases: 44, ulps: [0.58, 1.6]}
  glu float64 jit: {inputs: yctlkcob, cases: 44, ulps: [0.97, 1.8]}
  gradient float32 grad: {inputs: znujdglf, cases: 42, ulps: [0, 0.41]}
  gradient float32 jit: {inputs: wuodrkkr, cases: 44, ulps: [0, 1.4]}
  gram bfloat16 jit: {inputs: abxeffkn, cases: 44, ulps: [0, 0.01]}
  gram complex128 jit: {inputs: xnstfkdf, cases: 44, ulps: [0.68, 6.6]}
  gram complex64 jit: {inputs: poekehgi, cases: 44, ulps: [0.55, 6.1]}
  gram float16 jit: {inputs: ocrzbnpj, cases: 44, ulps: [0, 0.25]}
  gram float32 const: {inputs: cynvhukc, cases: 44, ulps: [0.11, 2.2]}
  gram float32 donate: {inputs: hpsahvvg, cases: 44, ulps: [0, 3.9], skipped: [edge, empty, large, long, many_axes, medium, small]}
  gram float32 eager: {inputs: rsuqwlos, cases: 44, ulps: [0.37, 7.4]}
  gram float32 grad: {inputs: vfrejksu, cases: 44, ulps: [0.64, 5.3]}
  gram float32 grad+vmap: {inputs: kkojzkun, cases: 44, ulps: [1.2, 3.9]}
  gram float32 jit: {inputs: vuymfxxs, cases: 44, ulps: [0.43, 6]}
  gram float32 layout: {inputs: hhprkqec, cases: 44, ulps: [0.32, 13]}
  gram float32 sharded: {inputs: roltavti, cases: 44, ulps: [0, 3.9]}
  gram float32 vmap: {inputs: desvisas, cases: 44, ulps: [0.49, 3]}
  gram float64 jit: {inputs: jcqxjjkh, cases: 44, ulps: [0.05, 3.2]}
  gram float8_e4m3fn jit: {inputs: kyjqhmgd, cases: 44, ulps: [0, 0.5]}
  gram float8_e5m2 jit: {inputs: mhjzueir, cases: 44, ulps: [0, 0.5]}
  gram int16 jit: {inputs: lczwioth, cases: 33}
  gram int32 jit: {inputs: qqkqeoqn, cases: 33}
  gram int64 jit: {inputs: mashfmpu, cases: 33}
  gram int8 jit: {inputs: kulixbby, cases: 33}
  gram uint16 jit: {inputs: vzvbcgpa, cases: 33}
  gram uint32 jit: {inputs: iwaemfxt, cases: 33}
  gram uint64 jit: {inputs: dxoqgwws, cases: 33}
  gram uint8 jit: {inputs: autggsxj, cases: 33}
  greater bfloat16 jit: {inputs: nfbehnfp, cases: 44}
  greater bool jit: {inputs: qfyumuli, cases: 33}
  greater float16 jit: {inputs: ggifwbye, cases: 44}
  greater float32 const: {inputs: dnbrstxg, cases: 45}
  greater float32 donate: {inputs: hmjadgrv, cases: 45, skipped: [all]}
  greater float32 eager: {inputs: bgnlkdqk, cases: 45}
  greater float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  greater float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  greater float32 jit: {inputs: cnipfurs, cases: 45}
  greater float32 layout: {inputs: utdpdgro, cases: 44}
  greater float32 sharded: {inputs: bqxmderk, cases: 45}
  greater float32 vmap: {inputs: jhxvqarz, cases: 45}
  greater float64 jit: {inputs: fhtzzyje, cases: 44}
  greater float8_e4m3fn jit: {inputs: fmlfbdvt, cases: 44}
  greater float8_e5m2 jit: {inputs: kblwertr, cases: 44}
  greater int16 jit: {inputs: raetlqei, cases: 33}
  greater int32 jit: {inputs: wykhyxtb, cases: 34}
  greater int64 jit: {inputs: pddhccru, cases: 33}
  greater int8 jit: {inputs: cdrekfxv, cases: 33}
  greater uint16 jit: {inputs: cljaonvt, cases: 33}
  greater uint32 jit: {inputs: uczwduzg, cases: 34}
  greater uint64 jit: {inputs: iqrdfhye, cases: 33}
  greater uint8 jit: {inputs: bkcwusod, cases: 33}
  greater_equal bfloat16 jit: {inputs: brbrlvkn, cases: 44}
  greater_equal bool jit: {inputs: rggsivht, cases: 33}
  greater_equal float16 jit: {inputs: prbgunzo, cases: 44}
  greater_equal float32 const: {inputs: sxjdlyre, cases: 45}
  greater_equal float32 donate: {inputs: ehjyxtkn, cases: 45, skipped: [all]}
  greater_equal float32 eager: {inputs: vowtskvo, cases: 45}
  greater_equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  greater_equal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  greater_equal float32 jit: {inputs: jyqibxmk, cases: 45}
  greater_equal float32 layout: {inputs: gfjcthbx, cases: 44}
  greater_equal float32 sharded: {inputs: djlklnok, cases: 45}
  greater_equal float32 vmap: {inputs: botleaqp, cases: 45}
  greater_equal float64 jit: {inputs: tejzjkeh, cases: 44}
  greater_equal float8_e4m3fn jit: {inputs: spezkxsu, cases: 44}
  greater_equal float8_e5m2 jit: {inputs: cmlxqkvq, cases: 44}
  greater_equal int16 jit: {inputs: qcmqggts, cases: 33}
  greater_equal int32 jit: {inputs: kawtyhrx, cases: 34}
  greater_equal int64 jit: {inputs: fhcetbar, cases: 33}
  greater_equal int8 jit: {inputs: pxclxbip, cases: 33}
  greater_equal uint16 jit: {inputs: csvhpjow, cases: 33}
  greater_equal uint32 jit: {inputs: goontavn, cases: 34}
  greater_equal uint64 jit: {inputs: hnxsdjgj, cases: 33}
  greater_equal uint8 jit: {inputs: fwuhggoq, cases: 33}
  group_norm bfloat16 jit: {inputs: owmjwllj, cases: 44, ulps: [0.93, 5]}
  group_norm float16 jit: {inputs: icdbrweo, cases: 44, ulps: [1.1, 2.4]}
  group_norm float32 const: {inputs: aodldsas, cases: 44, ulps: [1.6, 3400]}
  group_norm float32 donate: {inputs: dqkqdpcu, cases: 44, ulps: [1.4, 9100]}
  group_norm float32 eager: {inputs: sbpxdlkc, cases: 44, ulps: [1.8, 3.9e4]}
  group_norm float32 grad: {inputs: rdcpwsja, cases: 44, ulps: [2.1, 1e4]}
  group_norm float32 grad+vmap: {inputs: okughvca, cases: 44, ulps: [2.5, 6300]}
  group_norm float32 jit: {inputs: whcdjcav, cases: 44, ulps: [0.81, 70]}
  group_norm float32 layout: {inputs: rdqstxrw, cases: 44, ulps: [1.9, 6.7e4]}
  group_norm float32 sharded: {inputs: matcieim, cases: 44, ulps: [1.3, 9100]}
  group_norm float32 vmap: {inputs: hhzrzmji, cases: 44, ulps: [2.1, 3.3e4]}
  group_norm float64 jit: {inputs: stmnpetr, cases: 44, ulps: [1.3, 4.3e8]}
  gumbel_l_cdf float32 grad: {inputs: affrdkey, cases: 44, machine: mawc, ulps: [1.8, 2800], wrong NaN: [large/one_special 13, large/small_integers 2, long/small_integers 3, medium/breakpoints 440, medium/dense_sweep 1, medium/halves 97, medium/landmarks 141, medium/log_uniform 138, medium/moderate_magnitudes 124, medium/one_magnitude 2, medium/one_special 1, medium/ordinary 142, medium/random_bits 128, medium/sparse 4, medium/specials 95, medium/ties 90, small/log_uniform 8, small/ordinary 2, small/specials 3, tile/ordinary 8, tile/small_integers 6], inaccurate: [edge/one_special 7 680, edge/ordinary 12 1000, edge/small_integers 10 700, large/one_special 1 1.2, long/one_sign 1 1, medium/before_overflow 36 730, medium/dense_sweep 11 770, medium/halves 13 940, medium/landmarks 1 400, medium/log_uniform 2 540, medium/moderate_magnitudes 7 1200, medium/one_magnitude 4 540, medium/one_special 9 1100, medium/ordinary 2 310, medium/random_bits 2 1100, medium/specials 3 860, medium/ties 8 710, medium/whole_domain 20 1200, small/one_special 3 25, small/ordinary 1 490, small/small_integers 7 710, tile/small_integers 2 2.4]}
  gumbel_l_cdf float32 jit: {inputs: kcamnnqt, cases: 44, ulps: [6.2, 92]}
  gumbel_l_logcdf float32 grad: {inputs: roxlgagk, cases: 44, machine: mawc, ulps: [2.3, 8900], inaccurate: [edge/one_special 2 570, large/small_integers 1 580, long/ordinary 2 390, long/small_integers 1 540, medium/breakpoints 44 1000, medium/dense_sweep 2 360, medium/halves 3 400, medium/landmarks 3 750, medium/moderate_magnitudes 3 890, medium/near_one 5 260, medium/one_magnitude 1 750, medium/one_special 7 810, medium/small_integers 2 2.1, medium/specials 8 690, medium/whole_domain 1 43, tile/ordinary 2 410]}
  gumbel_l_logcdf float32 jit: {inputs: qcfjrkmu, cases: 44, machine: mawc, ulps: [1.1, 210], inaccurate: [edge/small_integers 1 540, large/one_special 10 680, medium/before_overflow 1 400, medium/landmarks 2 240, medium/one_magnitude 12 770, scalar/small_integers 1 290, tile/small_integers 3 470]}
  gumbel_l_logpdf float32 grad: {inputs: lhegqeau, cases: 44, ulps: [0.99, 3900], error: [long, many_axes, medium, tile]}
  gumbel_l_logpdf float32 jit: {inputs: axekapcf, cases: 44, machine: mawc, ulps: [1.3, 1000], wrong infinity: [medium/breakpoints 62, medium/specials 28, small/specials 2]}
  gumbel_l_logsf float32 grad: {inputs: onveokdj, cases: 44, ulps: [2.1, 78]}
  gumbel_l_logsf float32 jit: {inputs: fckehetm, cases: 44, ulps: [0.96, 76]}
  gumbel_l_pdf float32 grad: {inputs: ibezrejl, cases: 44, ulps: [35, 1e4], error: [small]}
  gumbel_l_pdf float32 jit: {inputs: awfirswc, cases: 44, machine: mawc, ulps: [8.3, 230], wrong infinity: [medium/landmarks 9, medium/log_uniform 1, medium/specials 21]}
  gumbel_l_ppf float32 grad: {inputs: bynpbljp, cases: 44, ulps: [0, 4.6], error: [large, many_axes, medium]}
  gumbel_l_ppf float32 jit: {inputs: eilqqcud, cases: 44, machine: mawc, ulps: [3.9, 680], wrong NaN: [edge/small_integers 96, large/one_special 3, large/small_integers 99, long/one_special 1, long/small_integers 56, many_axes/ramp 16, medium/breakpoints 5, medium/halves 10, medium/landmarks 4, medium/log_uniform 3, medium/one_special 1, medium/ramp 28, medium/random_bits 2, medium/small_integers 28, medium/sparse 25, medium/specials 22, scalar/one_special 1, scalar/small_integers 1, scalar/specials 1, small/log_uniform 6, small/one_special 6, small/small_integers 42, small/specials 36, tile/small_integers 1089]}
  gumbel_l_sf float32 grad: {inputs: ypipyvyg, cases: 44, ulps: [18, 230]}
  gumbel_l_sf float32 jit: {inputs: oicoqkdj, cases: 44, ulps: [0.71, 220]}
  gumbel_r_cdf float32 grad: {inputs: pghpbadf, cases: 44, ulps: [4.2, 210]}
  gumbel_r_cdf float32 jit: {inputs: gasuvpch, cases: 44, ulps: [1.4, 300]}
  gumbel_r_logcdf float32 grad: {inputs: ylkqbzdl, cases: 44, ulps: [3.5, 120]}
  gumbel_r_logcdf float32 jit: {inputs: fceqpwhx, cases: 44, ulps: [1.4, 61]}
  gumbel_r_logpdf float32 grad: {inputs: ifuhevvo, cases: 44, ulps: [1.4, 4200], error: [edge, large]}
  gumbel_r_logpdf float32 jit: {inputs: asvulcux, cases: 44, machine: mawc, ulps: [1.4, 900], wrong infinity: [medium/breakpoints 46, medium/landmarks 19, medium/specials 89, small/log_uniform 1, small/one_special 1, small/specials 9]}
  gumbel_r_logsf float32 grad: {inputs: qnrmkbqt, cases: 44, ulps: [4.2, 410]}
  gumbel_r_logsf float32 jit: {inputs: inqiwzrt, cases: 44, ulps: [1.6, 190]}
  gumbel_r_pdf float32 grad: {inputs: hmwhsfuf, cases: 44, ulps: [2.8, 190], error: [edge, many_axes, tile]}
  gumbel_r_pdf float32 jit: {inputs: vscolbbc, cases: 42, machine: mawc, ulps: [22, 270], wrong infinity: [edge/one_special 1, medium/before_overflow 7, medium/log_uniform 1, medium/specials 15, small/log_uniform 1, small/specials 4]}
  gumbel_r_ppf float32 grad: {inputs: reunohwa, cases: 44, ulps: [0, 10], error: [empty, long, scalar]}
  gumbel_r_ppf float32 jit: {inputs: lkwcbpjo, cases: 44, machine: mawc, ulps: [3.6, 150], wrong NaN: [edge/one_special 1, edge/small_integers 48, large/small_integers 18, long/one_special 1, long/small_integers 24, many_axes/ramp 16, medium/breakpoints 52, medium/halves 110, medium/landmarks 79, medium/log_uniform 38, medium/one_special 1, medium/ramp 252, medium/random_bits 37, medium/small_integers 252, medium/sparse 248, medium/specials 181, scalar/one_special 1, scalar/small_integers 1, small/log_uniform 6, small/one_special 6, small/small_integers 30, small/specials 24, tile/small_integers 33]}
  gumbel_r_sf float32 grad: {inputs: nedqvrqv, cases: 44, ulps: [1.8, 180]}
  gumbel_r_sf float32 jit: {inputs: ykqjkxew, cases: 44, machine: mawc, ulps: [0.78, 1400], inaccurate: [edge/one_special 3 2600, edge/small_integers 2 2500, medium/dense_sweep 4 1700, medium/moderate_magnitudes 2 640, medium/one_magnitude 2 1100, medium/small_integers 5 1000, small/one_special 3 2400, small/ordinary 1 2500, small/ties 1 2200, tile/ordinary 81 2400]}
  hadamard float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  hadamard float32 jit: {inputs: rfdsbqaj, cases: 40, ulps: [0, 0]}
  hamming float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  hamming float32 jit: {inputs: odskidce, cases: 38, ulps: [0, 3.4]}
  hankel float32 grad: {inputs: vdkjrqgn, cases: 44, elements: 3627, ulps: [0, 0.88]}
  hankel float32 jit: {inputs: xbkzxsrn, cases: 44, elements: 34040, machine: mawc, ulps: [0, 0], wrong NaN: [edge/one_special 14, medium/breakpoints 673, medium/random_bits 874, medium/specials 1043, small/one_special 12, small/specials 30], excused: [long/one_special 10, medium/log_uniform 133, medium/one_magnitude 21]}
  hanning float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  hanning float32 jit: {inputs: dhdvwvgf, cases: 38, ulps: [3.1, 3.1]}
  hard_sigmoid bfloat16 jit: {inputs: oowebopg, cases: 44, ulps: [0.67, 1]}
  hard_sigmoid float16 jit: {inputs: pfhdkhiq, cases: 44, ulps: [1, 1.3]}
  hard_sigmoid float32 const: {inputs: majgzesb, cases: 44, ulps: [0.83, 1.3]}
  hard_sigmoid float32 donate: {inputs: ucmbxygn, cases: 44, ulps: [0.93, 1.3]}
  hard_sigmoid float32 eager: {inputs: gxtlnzil, cases: 44, ulps: [0.74, 1.3]}
  hard_sigmoid float32 grad: {inputs: lngeimyz, cases: 44, ulps: [0.67, 0.67]}
  hard_sigmoid float32 grad+vmap: {inputs: zszeqrot, cases: 44, ulps: [0, 0.67]}
  hard_sigmoid float32 jit: {inputs: owllpfxh, cases: 44, ulps: [0.67, 1.3]}
  hard_sigmoid float32 layout: {inputs: frpcruwo, cases: 44, ulps: [1, 1.3]}
  hard_sigmoid float32 sharded: {inputs: vohsotlr, cases: 44, ulps: [1.1, 1.3]}
  hard_sigmoid float32 vmap: {inputs: pkkjrpgi, cases: 44, ulps: [0.67, 1.3]}
  hard_sigmoid float64 jit: {inputs: hwxyeuhc, cases: 44, ulps: [0.69, 1.3]}
  hard_silu bfloat16 jit: {inputs: pwhqhrrn, cases: 44, ulps: [0.91, 1.6]}
  hard_silu float16 jit: {inputs: hgxizydj, cases: 44, ulps: [1, 2.4]}
  hard_silu float32 const: {inputs: prgtpfzv, cases: 44, ulps: [1.2, 2.2]}
  hard_silu float32 donate: {inputs: cwqirkcw, cases: 44, ulps: [0.82, 2.3]}
  hard_silu float32 eager: {inputs: fopahfqj, cases: 44, ulps: [0.67, 2.3]}
  hard_silu float32 grad: {inputs: gnjbaksd, cases: 44, ulps: [1.3, 2700]}
  hard_silu float32 grad+vmap: {inputs: bisdsjyp, cases: 44, ulps: [1, 2700]}
  hard_silu float32 jit: {inputs: xouiebrf, cases: 44, ulps: [0.94, 2.3]}
  hard_silu float32 layout: {inputs: ujsffvth, cases: 44, ulps: [1.4, 2.3]}
  hard_silu float32 sharded: {inputs: wxtczmdl, cases: 44, ulps: [1.1, 2.3]}
  hard_silu float32 vmap: {inputs: defymqbs, cases: 44, ulps: [1.2, 2.3]}
  hard_silu float64 jit: {inputs: hidcrnqz, cases: 44, ulps: [0.67, 2.4]}
  hard_tanh bfloat16 jit: {inputs: oowsbdqt, cases: 44, ulps: [0, 0]}
  hard_tanh float16 jit: {inputs: cygenovf, cases: 44, ulps: [0, 0]}
  hard_tanh float32 const: {inputs: tdpavibo, cases: 44, ulps: [0, 0]}
  hard_tanh float32 donate: {inputs: aozdurcx, cases: 44, ulps: [0, 0]}
  hard_tanh float32 eager: {inputs: igdlxevl, cases: 44, ulps: [0, 0]}
  hard_tanh float32 grad: {inputs: zaprewza, cases: 44, ulps: [0, 0]}
  hard_tanh float32 grad+vmap: {inputs: icicgdwd, cases: 44, ulps: [0, 0]}
  hard_tanh float32 jit: {inputs: wpxtheor, cases: 44, ulps: [0, 0]}
  hard_tanh float32 layout: {inputs: kitgvsvl, cases: 44, ulps: [0, 0]}
  hard_tanh float32 sharded: {inputs: cobioweb, cases: 44, ulps: [0, 0]}
  hard_tanh float32 vmap: {inputs: xcmsikop, cases: 44, ulps: [0, 0]}
  hard_tanh float64 jit: {inputs: kdgxbfeo, cases: 44, ulps: [0, 0]}
  heaviside bfloat16 jit: {inputs: lhzmnyxk, cases: 44, ulps: [0, 0]}
  heaviside float16 jit: {inputs: xatqlirt, cases: 44, ulps: [0, 0]}
  heaviside float32 const: {inputs: lwnivljl, cases: 44, ulps: [0, 0]}
  heaviside float32 donate: {inputs: grjkrzrl, cases: 44, ulps: [0, 0]}
  heaviside float32 eager: {inputs: asohtbor, cases: 44, ulps: [0, 0]}
  heaviside float32 grad: {inputs: owewttvh, cases: 44, ulps: [0, 0]}
  heaviside float32 grad+vmap: {inputs: saqtmwkq, cases: 44, ulps: [0, 1]}
  heaviside float32 jit: {inputs: dpdhkqvg, cases: 44, ulps: [0, 0]}
  heaviside float32 layout: {inputs: uvkqavgh, cases: 44, ulps: [0, 0]}
  heaviside float32 sharded: {inputs: dyabaibo, cases: 44, ulps: [0, 0]}
  heaviside float32 vmap: {inputs: fwplfcdf, cases: 44, ulps: [0, 0]}
  heaviside float64 jit: {inputs: hsfvxrhi, cases: 44, ulps: [0, 0]}
  helmert float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  helmert float32 jit: {inputs: pvgstgxm, cases: 39, ulps: [0.74, 1.1]}
  hessenberg complex128 jit: {inputs: taqdfxwd, cases: 43, ulps: [0, 5.5]}
  hessenberg complex64 jit: {inputs: zqecrkng, cases: 35, ulps: [5.9, 31]}
  hessenberg float32 const: {inputs: hywhracl, cases: 41, ulps: [5.1, 34]}
  hessenberg float32 donate: {inputs: ojhlpxxm, cases: 41, ulps: [5.3, 31]}
  hessenberg float32 eager: {inputs: krijtvcw, cases: 43, ulps: [6.3, 39]}
  hessenberg float32 grad: {inputs: qcnfngoo, cases: 44, skipped: [all]}
  hessenberg float32 grad+vmap: {inputs: aaslgtjq, cases: 44, skipped: [all]}
  hessenberg float32 jit: {inputs: kavfqvfl, cases: 43, ulps: [5.2, 28]}
  hessenberg float32 layout: {inputs: cpkyuvhp, cases: 44, ulps: [5.8, 37]}
  hessenberg float32 sharded: {inputs: shftlkcm, cases: 44, ulps: [5.4, 15]}
  hessenberg float32 vmap: {inputs: fqdbtmde, cases: 44, ulps: [6.8, 46]}
  hessenberg float64 jit: {inputs: xjlboolx, cases: 43, ulps: [0, 0]}
  hfft float32 grad: {inputs: zpmutntp, cases: 44, ulps: [0.67, 1.6], skipped: [long]}
  hfft float32 jit: {inputs: sakwvjdn, cases: 43, ulps: [0.4, 2.5]}
  hilbert float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  hilbert float32 jit: {inputs: kieolokq, cases: 35, ulps: [0, 0]}
  histogram float32 grad: {inputs: mgcdkqsd, cases: 44, ulps: [0, 540]}
  histogram float32 jit: {inputs: pqoyxqte, cases: 44, ulps: [0.04, 5.7]}
  histogram2d float32 grad: {inputs: kyplpafi, cases: 44, ulps: [0, 0]}
  histogram2d float32 jit: {inputs: zytbctxg, cases: 44, ulps: [0, 3.2]}
  histogram_bin_edges float32 grad: {inputs: wklnplns, cases: 44, ulps: [0, 1.3]}
  histogram_bin_edges float32 jit: {inputs: xgghrbsg, cases: 44, ulps: [0, 1.5]}
  histogramdd float32 grad: {inputs: llowuiya, cases: 44, ulps: [0, 0]}
  histogramdd float32 jit: {inputs: qfqqnedv, cases: 43, ulps: [0, 12]}
  householder_product complex128 jit: {inputs: ekonktgy, cases: 44, ulps: [0.43, 3.5]}
  householder_product complex64 jit: {inputs: fvxpssmk, cases: 44, ulps: [0.47, 5.9]}
  householder_product float32 const: {inputs: qzdivwsi, cases: 45, ulps: [0, 10]}
  householder_product float32 donate: {inputs: jzdrxhqc, cases: 45, ulps: [0.13, 2.5]}
  householder_product float32 eager: {inputs: kqewfbls, cases: 45, ulps: [0, 5.1]}
  householder_product float32 grad: {inputs: sszapuyp, cases: 45, unsupported: [all]}
  householder_product float32 grad+vmap: {inputs: umjnntzc, cases: 45, unsupported: [all]}
  householder_product float32 jit: {inputs: zatilawf, cases: 45, ulps: [0.23, 3.1]}
  householder_product float32 layout: {inputs: mqrxinmt, cases: 44, ulps: [0, 3.6]}
  householder_product float32 sharded: {inputs: cxywcnpf, cases: 45, ulps: [0, 1.1]}
  householder_product float32 vmap: {inputs: rsxpmiov, cases: 45, ulps: [0.39, 6]}
  householder_product float64 jit: {inputs: eaudtypb, cases: 44, ulps: [0, 2.4]}
  hsplit float32 grad: {inputs: kwrovzdx, cases: 44, ulps: [0, 0]}
  hsplit float32 jit: {inputs: wcvgcgol, cases: 44, ulps: [0, 0]}
  hstack float32 grad: {inputs: upnxkauj, cases: 44, ulps: [0, 0]}
  hstack float32 jit: {inputs: bvhxlzhp, cases: 44, ulps: [0, 0]}
  hyp1f1 float32 const: {inputs: wclnpfpa, cases: 44, ulps: [2.4, 26]}
  hyp1f1 float32 donate: {inputs: yriexodt, cases: 44, ulps: [2.2, 22]}
  hyp1f1 float32 eager: {inputs: jelrutur, cases: 44, ulps: [3.3, 22]}
  hyp1f1 float32 grad: {inputs: oawdnjio, cases: 44, ulps: [4.7, 23], skipped: [edge, empty, many_axes, small, tile]}
  hyp1f1 float32 grad+vmap: {inputs: zgfdhwnp, cases: 44, ulps: [1.4, 3.9], skipped: [long, medium, small]}
  hyp1f1 float32 jit: {inputs: sheumhcq, cases: 44, ulps: [3.7, 25]}
  hyp1f1 float32 layout: {inputs: mqbxvkbh, cases: 44, ulps: [2.7, 19]}
  hyp1f1 float32 sharded: {inputs: zgrzpcii, cases: 44, ulps: [3, 20]}
  hyp1f1 float32 vmap: {inputs: oqkrnrnp, cases: 44, ulps: [3.2, 32]}
  hyp1f1 float64 jit: {inputs: eexumifj, cases: 44, ulps: [2, 4600]}
  hyp2f1 float32 const: {inputs: iofcsidx, cases: 44, machine: mawc, ulps: [9, 3200], wrong NaN: [long/small_integers 2, small/ordinary 1], wrong infinity: [large/one_special 1, medium/breakpoints 1, medium/large_mean 10, medium/small_integers 4, medium/specials 1, medium/whole_domain 1, small/log_uniform 3], inaccurate: [large/one_special 3 28, large/small_integers 3 210, long/one_special 2 41, long/small_integers 5 4.5e6, medium/whole_domain 2 8.7e10, small/log_uniform 1 4.4e5, small/one_special 2 12, small/ordinary 2 1.5e4]}
  hyp2f1 float32 donate: {inputs: eumlfpih, cases: 44, machine: mawc, ulps: [14, 1800], wrong NaN: [long/one_sign 6, long/small_integers 3, medium/before_overflow 45, medium/breakpoints 5, medium/halves 86, medium/log_uniform 3, medium/moderate_magnitudes 11, medium/one_special 1, medium/ramp 66, medium/random_bits 14, medium/specials 34, medium/whole_domain 33, small/one_special 4], wrong infinity: [long/one_special 1, medium/before_overflow 14, medium/halves 36, medium/log_uniform 4, medium/moderate_magnitudes 15, medium/random_bits 11, medium/whole_domain 11, scalar/one_special 1, small/one_special 2, small/specials 3], inaccurate: [long/small_integers 3 4400, medium/before_overflow 37 6.6e22, medium/breakpoints 26 1900, medium/halves 1 2.3e26, medium/log_uniform 26 7.1e29, medium/moderate_magnitudes 68 2.7e39, medium/one_magnitude 1 1.9, medium/ramp 15 1.5e13, medium/random_bits 12 6.9e21, medium/specials 42 4.8e4, medium/ties 45 3.7, medium/whole_domain 28 4.5e43, small/log_uniform 2 1.8e7, small/ordinary 3 21]}
  hyp2f1 float32 eager: {inputs: ybinhtbg, cases: 44, machine: mawc, ulps: [1.8, 120], wrong NaN: [medium/one_sign 3, scalar/one_special 1, scalar/specials 1, small/specials 1], wrong infinity: [long/one_sign 5, many_axes/ordinary 3, medium/specials 3], inaccurate: [edge/small_integers 7 7.1e4, large/one_special 1 1.2, large/small_integers 8 210, long/one_sign 1 8.3, long/ordinary 1 5.4, long/small_integers 2 1.6, many_axes/ordinary 1 5.3, medium/halves 5 1e5, medium/near_one 16 8.5, medium/one_sign 6 3.9e10, small/log_uniform 8 7.9e4]}
  hyp2f1 float32 grad: {inputs: qcrzxogw, cases: 46, machine: mawc, witnesses: [nfwxz, regbf], ulps: [1.5, 12], skipped: [edge, large, many_axes, medium, scalar, small, tile], wrong NaN: [witness-nfwxz 1], inaccurate: [long/one_special 1 20, long/small_integers 1 140, witness-regbf 1 420]}
  hyp2f1 float32 grad+vmap: {inputs: cfzaewpq, cases: 44, machine: mawc, ulps: [16, 16], skipped: [empty, long, many_axes, medium, scalar, small, tile], wrong NaN: [large/one_special 28, large/small_integers 4], inaccurate: [edge/ordinary 4 1.3e12, edge/small_integers 9 4.3e4]}
  hyp2f1 float32 jit: {inputs: vzzrcqbb, cases: 46, machine: mawc, witnesses: [fwlpl, izmal], ulps: [2.4, 1.2e4], wrong NaN: [edge/one_special 1, large/one_special 2, medium/before_overflow 2, medium/breakpoints 4, medium/halves 6, medium/moderate_magnitudes 1, medium/random_bits 6, medium/specials 4, medium/whole_domain 7, small/one_special 2, small/specials 1, witness-fwlpl 1], wrong infinity: [long/one_special 17, medium/halves 2, medium/ramp 3 130, medium/random_bits 19, medium/whole_domain 2, scalar/one_special 1], inaccurate: [edge/one_special 1 5.8e4, edge/ordinary 1 260, edge/small_integers 3 210, medium/before_overflow 3 800, medium/dense_sweep 1 270, medium/halves 14 7.1e7, medium/log_uniform 1 2.5, medium/moderate_magnitudes 4 2e5, medium/near_one 14 49, medium/ramp 12 3.1e6, medium/random_bits 5 9.4e24, medium/specials 1 63, medium/whole_domain 6 1.5e40, small/one_special 1 3.7e19, witness-izmal 1 3.8e15]}
  hyp2f1 float32 layout: {inputs: fqnmstgv, cases: 45, machine: mawc, witnesses: [scybf], ulps: [11, 4800], wrong NaN: [long/one_special 3, medium/landmarks 9, medium/log_uniform 2, medium/ramp 6, medium/specials 9, scalar/one_special 5, scalar/specials 2, small/one_special 1, tile/ordinary 27, witness-scybf 8], wrong infinity: [long/one_special 1, medium/landmarks 24, medium/log_uniform 1, medium/one_special 1, medium/ramp 1, medium/specials 1, small/ordinary 1, tile/ordinary 11, witness-scybf 3], inaccurate: [edge/one_special 1 1.2, long/one_special 2 3.4e7, medium/before_overflow 2 400, medium/breakpoints 1 1900, medium/dense_sweep 17 120, medium/halves 12 5.6e4, medium/log_uniform 4 600, medium/moderate_magnitudes 5 2.4e5, medium/near_one 40 4.8e4, medium/one_magnitude 12 2.5e4, medium/one_special 1 1900, medium/ramp 23 1.8e48, medium/specials 1 53, scalar/specials 2 2500, small/ties 5 1.7e7, tile/ordinary 3 7e21]}
  hyp2f1 float32 sharded: {inputs: ylbclsoi, cases: 44, machine: mawc, ulps: [4.1, 330], wrong NaN: [long/small_integers 1, medium/dense_sweep 17, medium/landmarks 29, medium/moderate_magnitudes 2, medium/specials 3, medium/whole_domain 47, small/specials 3], wrong infinity: [medium/breakpoints 8, medium/dense_sweep 10, medium/landmarks 17, medium/log_uniform 12, medium/moderate_magnitudes 2, medium/one_sign 19, medium/whole_domain 9], inaccurate: [edge/one_special 2 4.5e4, large/one_special 2 4.4, medium/breakpoints 8 4.9e4, medium/dense_sweep 39 1.7e11, medium/halves 8 1800, medium/log_uniform 17 110, medium/moderate_magnitudes 8 6.3e7, medium/near_one 44 130, medium/one_sign 30 6.4e17, medium/ordinary 1 2.6, medium/random_bits 9 14, medium/small_integers 10 7800, medium/specials 3 1900, small/log_uniform 1 1.9, small/small_integers 2 1300, tile/ordinary 7 73, tile/small_integers 7 24]}
  hyp2f1 float32 vmap: {inputs: hdjugqyp, cases: 44, machine: mawc, ulps: [6.9, 9800], wrong NaN: [edge/small_integers 1, large/one_special 1, long/one_sign 23, long/small_integers 3, medium/halves 119, medium/random_bits 121, medium/small_integers 24, medium/specials 97, medium/whole_domain 45], wrong infinity: [large/one_special 1, medium/halves 3, medium/random_bits 90, medium/whole_domain 1], inaccurate: [edge/one_special 1 1.8, large/one_special 5 6.7e12, long/one_sign 1 2.8e4, long/small_integers 6 2600, medium/breakpoints 9 2.1e5, medium/dense_sweep 324 3600, medium/halves 95 3.4e20, medium/large_mean 242 1.4e6, medium/moderate_magnitudes 7 1.5, medium/whole_domain 21 4.1e55, tile/small_integers 35 4.6e4]}
  hyp2f1 float64 jit: {inputs: uvlvftxc, cases: 44, machine: mawc, ulps: [12, 1.9e5], wrong infinity: [edge/one_special 27, medium/halves 71], inaccurate: [edge/one_special 3 5.6e11, edge/ordinary 2 8.9e5, long/one_sign 1 1.5e13, long/one_special 5 3.9, long/ordinary 6 6e8, medium/breakpoints 23 3.9e8, medium/moderate_magnitudes 10 7.6, medium/whole_domain 69 5.8e12, scalar/one_special 1 5.4e11, small/log_uniform 2 8.3e11, small/small_integers 1 8.6e8, small/specials 6 3e8]}
  hypot bfloat16 jit: {inputs: ystvflgb, cases: 44, ulps: [1.4, 3]}
  hypot float16 jit: {inputs: pmnxfmpu, cases: 44, ulps: [1.1, 2.1]}
  hypot float32 const: {inputs: ysvhhugp, cases: 44, ulps: [1.3, 16]}
  hypot float32 donate: {inputs: qshajmcs, cases: 44, ulps: [1.3, 1.8]}
  hypot float32 eager: {inputs: xjyidcqs, cases: 44, ulps: [0.91, 1.8]}
  hypot float32 grad: {inputs: wdklewfl, cases: 47, machine: mawc, witnesses: [bsrxn, fbvhg, pebon], ulps: [1.8, 3.5], wrong NaN: [medium/landmarks 27, medium/log_uniform 59, medium/sparse 50, medium/specials 123, small/log_uniform 1, witness-fbvhg 1], wrong infinity: [medium/landmarks 3, medium/log_uniform 34, witness-bsrxn 1], inaccurate: [medium/before_overflow 607 3e4, medium/breakpoints 63 3.1e4, medium/landmarks 191 3.1e4, medium/log_uniform 109 3.1e4, medium/sparse 1 2.4e4, medium/specials 70 3.1e4, medium/whole_domain 262 3.1e4, witness-pebon 1 3e4]}
  hypot float32 grad+vmap: {inputs: frbkuvkw, cases: 44, machine: mawc, ulps: [1.2, 4.3], wrong NaN: [many_axes/ramp 3, medium/landmarks 6, medium/log_uniform 26, medium/random_bits 93, medium/small_integers 41, medium/specials 69], wrong infinity: [medium/log_uniform 7, medium/random_bits 72], inaccurate: [many_axes/ramp 235 2.9e4, medium/landmarks 26 8900, medium/log_uniform 10 5800, medium/random_bits 81 1.3e4]}
  hypot float32 hessian: {inputs: lqnhkvtj, cases: 44, elements: 18803, machine: mawc, ulps: [3, 73], wrong NaN: [medium/before_overflow 117, medium/landmarks 25, medium/random_bits 69], inaccurate: [edge/small_integers 111 2.8e4, large/small_integers 153 1.6e4, long/small_integers 395 1.8e4, many_axes/ramp 18 1.4e4, medium/before_overflow 61 1.5e4, medium/breakpoints 170 1.5e4, medium/dense_sweep 645 1.9e4, medium/halves 90 1.9e4, medium/landmarks 103 4.9e4, medium/moderate_magnitudes 56 1.5e4, medium/near_one 197 1.5e4, medium/one_magnitude 192 1.5e4, medium/one_sign 87 1.5e4, medium/one_special 72 1.9e4, medium/ramp 815 1.5e4, medium/random_bits 2 4.3e4, medium/small_integers 1 1.1e4, medium/specials 67 2e4, medium/ties 104 1.5e4, medium/whole_domain 642 2e4, small/small_integers 1 550, tile/ordinary 1 1300], excused: [large/one_special 6, long/one_special 75, medium/log_uniform 20, scalar/one_special 1, small/log_uniform 1]}
  hypot float32 jit: {inputs: bfzymult, cases: 44, ulps: [1.4, 16]}
  hypot float32 layout: {inputs: opnvwjob, cases: 44, ulps: [1.5, 1.9]}
  hypot float32 sharded: {inputs: tvwesfaq, cases: 44, ulps: [1.5, 16]}
  hypot float32 vmap: {inputs: rcycbfsi, cases: 44, ulps: [1.3, 12]}
  hypot float64 jit: {inputs: dehrlrgo, cases: 44, ulps: [1.4, 1.8]}
  i0 bfloat16 jit: {inputs: gimamlgx, cases: 44, machine: mawc, ulps: [1, 1.6], wrong NaN: [medium/landmarks 41, medium/specials 156, small/specials 4], wrong infinity: [many_axes/ramp 144, medium/before_overflow 481, medium/landmarks 31, medium/moderate_magnitudes 4, medium/ramp 24, medium/whole_domain 65]}
  i0 float16 jit: {inputs: wvmmplax, cases: 44, machine: mawc, ulps: [0.85, 1.7], wrong NaN: [medium/breakpoints 53, medium/landmarks 13, medium/specials 84], wrong infinity: [edge/one_special 17, large/one_special 24, long/ordinary 86, many_axes/ramp 10, medium/before_overflow 177, medium/landmarks 30, medium/log_uniform 6, medium/moderate_magnitudes 6, medium/ramp 2, medium/random_bits 7, medium/whole_domain 87]}
  i0 float32 const: {inputs: rcyxqeei, cases: 44, machine: mawc, ulps: [2.6, 4.3], wrong NaN: [medium/breakpoints 100, medium/landmarks 31, medium/specials 150, small/specials 26], wrong infinity: [long/one_sign 125, many_axes/ramp 3, medium/before_overflow 420, medium/landmarks 37, medium/moderate_magnitudes 1, medium/ramp 3, medium/whole_domain 68]}
  i0 float32 donate: {inputs: cjzgvisi, cases: 44, machine: mawc, ulps: [2, 4.7], wrong NaN: [edge/one_special 1, long/one_special 1, medium/landmarks 18, medium/specials 87, small/specials 1], wrong infinity: [many_axes/ramp 3, medium/landmarks 30, medium/moderate_magnitudes 2, medium/one_magnitude 4, medium/ramp 3, medium/whole_domain 24]}
  i0 float32 eager: {inputs: qtxoaenk, cases: 44, machine: mawc, ulps: [2.5, 4.2], wrong NaN: [medium/landmarks 12, medium/specials 58, small/specials 32], wrong infinity: [many_axes/ramp 3, medium/before_overflow 191, medium/landmarks 13, medium/moderate_magnitudes 1, medium/one_sign 36, medium/ramp 3, medium/whole_domain 32]}
  i0 float32 grad: {inputs: xqrpexee, cases: 46, machine: mawc, witnesses: [bnuwn, iitnv], ulps: [11, 190], wrong NaN: [many_axes/ramp 3, medium/landmarks 30, medium/log_uniform 1, medium/moderate_magnitudes 2, medium/ramp 3, medium/random_bits 2, medium/whole_domain 47, witness-iitnv 1], inaccurate: [edge/ordinary 1 1.5, large/one_special 17 51, long/one_special 63 2.9e4, long/ordinary 10 6.6, medium/breakpoints 35 1.9e4, medium/landmarks 69 4.2e4, medium/log_uniform 718 1.4e35, medium/moderate_magnitudes 575 1.7e5, medium/one_magnitude 1777 2.5e6, medium/one_special 1 1.1, medium/ordinary 38 91, medium/random_bits 783 1.6e35, medium/specials 182 4.2e4, small/log_uniform 8 4.2e4, small/specials 3 4.2e4, tile/ordinary 4 17, witness-bnuwn 1 57]}
  i0 float32 grad+vmap: {inputs: acebwuts, cases: 44, machine: mawc, ulps: [3.8, 330], wrong NaN: [many_axes/ramp 3, medium/before_overflow 735, medium/landmarks 77, medium/log_uniform 1, medium/moderate_magnitudes 5, medium/ramp 3, medium/whole_domain 107, small/log_uniform 1], inaccurate: [edge/one_special 1 1.6, large/one_special 1 1.2, long/one_special 74 2.2e4, many_axes/ordinary 553 1.6e4, medium/landmarks 155 1.3e35, medium/log_uniform 1142 1.5e31, medium/moderate_magnitudes 879 1.8e5, medium/one_magnitude 1 7, medium/one_special 2 140, medium/ordinary 57 52, medium/random_bits 1171 3.4e30, medium/specials 295 4.2e4, small/log_uniform 677 5.6e4, small/one_special 1 28, small/ordinary 3 2.9, small/specials 202 4.2e4, tile/ordinary 1173 1.4e4]}
  i0 float32 hessian: {inputs: cjnfeajh, cases: 44, elements: 24480, machine: mawc, ulps: [4.6, 12], wrong NaN: [long/one_sign 9, medium/before_overflow 273, medium/landmarks 19, medium/moderate_magnitudes 1, medium/whole_domain 30], inaccurate: [edge/one_special 277 2.2e4, edge/small_integers 278 3.1e4, large/small_integers 277 2.7e4, long/small_integers 9 3.1e4, many_axes/ramp 410 3.1e4, medium/dense_sweep 97 2.7e4, medium/halves 7 2.6e4, medium/large_mean 113 2.6e4, medium/one_magnitude 377 2.6e4, medium/one_special 110 2.7e4, medium/ordinary 93 2.7e4, medium/ramp 359 2.7e4, medium/random_bits 369 2.6e4, medium/small_integers 390 2.6e4, medium/sparse 337 2.7e4, medium/specials 196 2.7e4, medium/whole_domain 115 2.6e4, scalar/specials 1 2.6e4, small/specials 1 2.2e4, tile/small_integers 33 2.7e4], excused: [medium/log_uniform 75, small/log_uniform 1, small/one_special 1]}
  i0 float32 jit: {inputs: jimsxnsq, cases: 46, machine: mawc, witnesses: [aexqf, aobwm], ulps: [2.5, 4.8], wrong NaN: [medium/landmarks 36, medium/specials 174, small/specials 1, witness-aexqf 1], wrong infinity: [many_axes/ramp 3, medium/before_overflow 569, medium/landmarks 53, medium/log_uniform 1, medium/moderate_magnitudes 1, medium/one_magnitude 54, medium/ramp 3, medium/whole_domain 71, witness-aobwm 1]}
  i0 float32 layout: {inputs: cgczuchc, cases: 44, machine: mawc, ulps: [2.8, 5.3], wrong NaN: [medium/breakpoints 153, medium/landmarks 40, medium/specials 152, scalar/specials 210, small/specials 66], wrong infinity: [long/one_sign 49, many_axes/ramp 3, medium/before_overflow 491, medium/landmarks 35, medium/moderate_magnitudes 2, medium/ramp 3, medium/whole_domain 70]}
  i0 float32 sharded: {inputs: nrrgvbpx, cases: 44, machine: mawc, ulps: [2.6, 4.4], wrong NaN: [medium/landmarks 49, medium/specials 153, scalar/specials 196, small/specials 14], wrong infinity: [many_axes/ramp 3, medium/before_overflow 604, medium/landmarks 48, medium/moderate_magnitudes 1, medium/one_sign 114, medium/ramp 3, medium/whole_domain 77]}
  i0 float32 vmap: {inputs: bgkxkaek, cases: 44, machine: mawc, ulps: [3, 4.5], wrong NaN: [long/one_special 1, medium/landmarks 134, medium/specials 523, scalar/specials 2, small/specials 191], wrong infinity: [many_axes/ramp 3, medium/before_overflow 1669, medium/halves 59, medium/landmarks 134, medium/log_uniform 2, medium/moderate_magnitudes 4, medium/ramp 3, medium/whole_domain 219]}
  i0 float64 jit: {inputs: ilqfiewx, cases: 44, machine: mawc, ulps: [3, 5], wrong NaN: [medium/specials 139, small/specials 4]}
  idct float32 const: {inputs: dgyonidg, cases: 44, ulps: [1.6, 4.7]}
  idct float32 donate: {inputs: cqxsxekz, cases: 44, ulps: [1.6, 3.5]}
  idct float32 eager: {inputs: dixcddnm, cases: 44, ulps: [1, 3]}
  idct float32 grad: {inputs: ymsbsajj, cases: 44, elements: 72090, ulps: [1.4, 4.8], skipped: [tile]}
  idct float32 grad+vmap: {inputs: aztjaqnh, cases: 44, elements: 352789, ulps: [1.7, 4.5], skipped: [many_axes]}
  idct float32 jit: {inputs: mxwxsluj, cases: 44, ulps: [1.4, 7.5]}
  idct float32 layout: {inputs: fqmhofab, cases: 44, ulps: [1.2, 3.1]}
  idct float32 sharded: {inputs: puxuhbiy, cases: 44, ulps: [1.8, 5.3]}
  idct float32 vmap: {inputs: rgttnvph, cases: 44, ulps: [1.2, 3.3]}
  idct float64 jit: {inputs: ofdushed, cases: 44, ulps: [1.6, 5.9]}
  idctn float32 grad: {inputs: ehhtmavw, cases: 44, ulps: [0.84, 3.3]}
  idctn float32 jit: {inputs: mbufvmuv, cases: 44, ulps: [1.7, 5]}
  identity float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  identity float32 jit: {inputs: kcozdbjp, cases: 40, ulps: [0, 0]}
  ifft complex128 jit: {inputs: qprxozfc, cases: 44, ulps: [1.3, 7.2]}
  ifft complex64 jit: {inputs: efpmrbjr, cases: 44, ulps: [0.77, 3.8]}
  ifft2 complex128 jit: {inputs: lrckingy, cases: 44, ulps: [1.4, 3.8]}
  ifft2 complex64 jit: {inputs: lijqjmpg, cases: 44, ulps: [1.1, 2.4]}
  ifftn complex128 jit: {inputs: zbbevnue, cases: 44, ulps: [1.3, 11]}
  ifftn complex64 jit: {inputs: pxiqkepz, cases: 44, ulps: [1.1, 4.4]}
  ifftshift float32 grad: {inputs: zelhywcm, cases: 44, ulps: [0, 0]}
  ifftshift float32 jit: {inputs: vwfdpyfa, cases: 44, ulps: [0, 0]}
  igamma bfloat16 jit: {inputs: pwakpscm, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, medium/specials 7, scalar/one_special 1, small/one_special 6]}
  igamma float16 jit: {inputs: ghlgjguy, cases: 44, machine: mawc, ulps: [0, 49], wrong NaN: [long/one_special 4, medium/breakpoints 7, medium/landmarks 4, medium/specials 20, scalar/one_special 1, small/specials 1]}
  igamma float32 const: {inputs: jlnczzot, cases: 44, machine: mawc, ulps: [6.2, 590], timeout: [medium/specials], wrong NaN: [small/one_special 6]}
  igamma float32 donate: {inputs: dtupxkkv, cases: 44, machine: mawc, ulps: [6.2, 220], wrong NaN: [large/one_special 1, medium/breakpoints 4, medium/landmarks 1, medium/log_uniform 1, medium/one_special 1, medium/specials 3, scalar/one_special 1, small/specials 3], wrong infinity: [medium/landmarks 1], inaccurate: [medium/landmarks 4 9.9, medium/specials 1 8.7e4]}
  igamma float32 eager: {inputs: ueldalth, cases: 44, machine: mawc, ulps: [6.2, 230], wrong NaN: [medium/before_overflow 17, medium/breakpoints 4, medium/landmarks 2, medium/log_uniform 1, medium/random_bits 1, medium/specials 4, small/one_special 1, small/specials 3], inaccurate: [small/specials 5 8.7e4]}
  igamma float32 grad: {inputs: orxzjzkq, cases: 45, machine: mawc, witnesses: [jwsnd], ulps: [45, 1400], skipped: [edge, empty, scalar, small, tile], inaccurate: [witness-jwsnd 1 8.5e7]}
  igamma float32 grad+vmap: {inputs: dwunqzam, cases: 44, ulps: [14, 90], skipped: [long, medium, scalar, tile]}
  igamma float32 jit: {inputs: kdgakopq, cases: 46, machine: mawc, witnesses: [eucou, fodon], ulps: [11, 160], wrong NaN: [edge/one_special 1, long/one_special 1, medium/breakpoints 7, medium/landmarks 4, medium/log_uniform 3, medium/specials 9, small/one_special 5, witness-eucou 19, witness-fodon 1], inaccurate: [medium/log_uniform 2 8.7e4, medium/specials 6 8.7e4, witness-eucou 12 8.7e4]}
  igamma float32 layout: {inputs: tqyrzagh, cases: 44, machine: mawc, ulps: [9.2, 510], wrong NaN: [medium/breakpoints 1, medium/landmarks 2, medium/log_uniform 1, medium/random_bits 2, scalar/specials 4, small/one_special 1], wrong infinity: [medium/log_uniform 2], inaccurate: [large/one_special 1 8.7e4, long/one_special 1 8.7e4, medium/large_mean 3 1.5, medium/log_uniform 3 1.2e5, medium/random_bits 1 8.7e4]}
  igamma float32 sharded: {inputs: znqohaiu, cases: 45, machine: mawc, witnesses: [qikeg], ulps: [10, 1600], timeout: [medium/landmarks, medium/specials, witness-qikeg], wrong NaN: [long/one_special 1, medium/breakpoints 12, medium/log_uniform 16, medium/random_bits 14, scalar/one_special 1], inaccurate: [scalar/specials 2 8.7e4]}
  igamma float32 vmap: {inputs: uxtnpoar, cases: 44, machine: mawc, ulps: [13, 2200], timeout: [medium/specials], wrong NaN: [edge/one_special 1, long/one_special 1, medium/breakpoints 52, medium/landmarks 17, medium/log_uniform 20, medium/one_magnitude 8, medium/random_bits 26, small/specials 1], inaccurate: [medium/landmarks 10 8.7e4]}
  igamma float64 jit: {inputs: rsxdbwpu, cases: 44, machine: mawc, ulps: [1.5, 1800], timeout: [edge/one_special, medium/specials], wrong NaN: [medium/log_uniform 3, medium/random_bits 3], inaccurate: [medium/before_overflow 9 1.5, medium/log_uniform 3 3, medium/random_bits 10 3.1, medium/whole_domain 8 1.6]}
  igamma_grad_a bfloat16 jit: {inputs: pkjxshns, cases: 44, ulps: [0, 1.6]}
  igamma_grad_a float16 jit: {inputs: vglxalgh, cases: 39, ulps: [0, 0.55]}
  igamma_grad_a float32 const: {inputs: omjyjgnr, cases: 44, ulps: [20, 770]}
  igamma_grad_a float32 donate: {inputs: fczmrngm, cases: 44, ulps: [22, 940]}
  igamma_grad_a float32 eager: {inputs: ydgdlvmb, cases: 42, ulps: [24, 780]}
  igamma_grad_a float32 grad: {inputs: jnirtlqd, cases: 44, unsupported: [all]}
  igamma_grad_a float32 grad+vmap: {inputs: wbugqhqb, cases: 44, unsupported: [all]}
  igamma_grad_a float32 jit: {inputs: bnwcyfli, cases: 44, ulps: [20, 1200]}
  igamma_grad_a float32 layout: {inputs: aszkqgkf, cases: 44, ulps: [27, 1200]}
  igamma_grad_a float32 sharded: {inputs: avqkxicv, cases: 44, ulps: [22, 540]}
  igamma_grad_a float32 vmap: {inputs: lnfqxdrb, cases: 44, ulps: [43, 1000]}
  igamma_grad_a float64 jit: {inputs: tousagcl, cases: 42, ulps: [57, 940]}
  igammac bfloat16 jit: {inputs: vgkoynqb, cases: 44, elements: 1850, machine: mawc, ulps: [0, 2.1], wrong NaN: [long/one_special 1, scalar/one_special 1, small/one_special 1], excused: [edge/small_integers 8, medium/halves 2, medium/one_sign 2, medium/small_integers 2, tile/ordinary 6]}
  igammac float16 jit: {inputs: iurcipqo, cases: 38, elements: 3367, machine: mawc, ulps: [0, 3.6], wrong NaN: [medium/specials 73], inaccurate: [small/log_uniform 1 1.4]}
  igammac float32 const: {inputs: oraqdfch, cases: 44, machine: mawc, ulps: [6.2, 160], wrong NaN: [edge/one_special 1, medium/before_overflow 17, small/log_uniform 1, small/specials 2], inaccurate: [edge/one_special 2 9, medium/landmarks 6 3.4e42, medium/moderate_magnitudes 12 3.9e5, medium/random_bits 11 2.5e13, medium/specials 17 4800, small/log_uniform 9 4.7e33, small/one_special 1 7]}
  igammac float32 donate: {inputs: xprnjqyr, cases: 44, machine: mawc, ulps: [12, 280], skipped: [small], wrong NaN: [large/one_special 1, medium/before_overflow 182, medium/specials 4], inaccurate: [long/one_special 1 3.1, medium/large_mean 56 1.9, medium/log_uniform 112 6.7e35, medium/moderate_magnitudes 6 350, medium/one_magnitude 25 1.4e35, medium/one_special 14 3.3e42, medium/random_bits 26 1.5e17]}
  igammac float32 eager: {inputs: ojzfncyh, cases: 45, machine: mawc, witnesses: [ahnba], ulps: [9.4, 620], wrong NaN: [edge/one_special 1, medium/specials 1, scalar/one_special 1, small/log_uniform 4, small/specials 8, witness-ahnba 1], inaccurate: [medium/log_uniform 3 4.6e34, medium/moderate_magnitudes 1 70, medium/random_bits 6 1.4e34, small/log_uniform 12 1.9e33, small/one_special 2 1.2, small/ordinary 1 5.2, small/specials 5 7.4e41]}
  igammac float32 grad: {inputs: sovgidht, cases: 44, ulps: [17, 130], skipped: [large, many_axes, medium, tile]}
  igammac float32 grad+vmap: {inputs: gkztnkji, cases: 44, ulps: [18, 1900], skipped: [many_axes, small]}
  igammac float32 jit: {inputs: bzckafky, cases: 41, machine: mawc, witnesses: [mzhkv], ulps: [2.2, 590], wrong NaN: [large/one_special 2, medium/landmarks 7, medium/log_uniform 3], inaccurate: [many_axes/ordinary 1 1.7, medium/breakpoints 11 2.7e5, medium/random_bits 75 4.5e32, medium/specials 17 2.8e41, small/log_uniform 36 9.4e9, witness-mzhkv 6 2.3e16]}
  igammac float32 layout: {inputs: istjozbx, cases: 44, machine: mawc, ulps: [8.9, 2300], wrong NaN: [edge/one_special 18, long/one_special 8, medium/breakpoints 1, medium/landmarks 10, medium/log_uniform 2, medium/random_bits 2, medium/specials 2, small/specials 2], inaccurate: [long/one_special 4 16, long/ordinary 12 3.9, medium/breakpoints 4 4.1e4, medium/landmarks 35 4.8e40, medium/moderate_magnitudes 34 3.5e5, medium/one_magnitude 204 7.8e4, medium/one_special 2 4.4, medium/ordinary 1 9.2, medium/random_bits 42 2.6e32, medium/specials 1 1.3e4, small/specials 2 4.8e40, tile/ordinary 5 38]}
  igammac float32 sharded: {inputs: semlmete, cases: 44, machine: mawc, ulps: [5.8, 190], wrong NaN: [medium/log_uniform 7, medium/specials 17], inaccurate: [medium/dense_sweep 1 1.4, medium/log_uniform 18 1.4e29, medium/moderate_magnitudes 24 9000, medium/random_bits 2 7.2e28, small/log_uniform 26 8.4e24]}
  igammac float32 vmap: {inputs: uvticeih, cases: 44, machine: mawc, ulps: [21, 900], wrong NaN: [medium/before_overflow 544, medium/breakpoints 15, medium/landmarks 23, medium/random_bits 15, medium/specials 47, scalar/one_special 1, small/specials 11], inaccurate: [edge/one_special 1 2.6, large/one_special 3 2.4, medium/breakpoints 29 7.4e5, medium/landmarks 1 1e43, medium/moderate_magnitudes 84 1.9e6, medium/one_special 6 13, medium/ordinary 2 38, medium/random_bits 126 2e36, medium/specials 27 5.3e42, small/log_uniform 60 4.1e35, small/specials 7 8.6e42]}
  igammac float64 jit: {inputs: hhxtroxq, cases: 44, machine: mawc, ulps: [12, 860], timeout: [medium/landmarks], wrong NaN: [medium/random_bits 1, medium/specials 15, small/one_special 1], inaccurate: [edge/one_special 1 1e300, medium/before_overflow 16 1.5, medium/moderate_magnitudes 83 2.7e14, medium/ordinary 13 39, medium/whole_domain 1 1, small/log_uniform 11 2.4e249]}
  ihfft float32 grad: {inputs: scbyrqal, cases: 44, ulps: [0.57, 2.2]}
  ihfft float32 jit: {inputs: ofiljtvp, cases: 44, ulps: [0.93, 2.6]}
  imag bfloat16 jit: {inputs: xkjzjukl, cases: 44, ulps: [0, 0]}
  imag complex128 jit: {inputs: bvzijxjz, cases: 44, ulps: [0, 0]}
  imag complex64 jit: {inputs: mrbxubjw, cases: 45, ulps: [0, 0]}
  imag float16 jit: {inputs: smuqfiek, cases: 44, ulps: [0, 0]}
  imag float32 const: {inputs: okjnhbyg, cases: 45, ulps: [0, 0]}
  imag float32 donate: {inputs: sffawfqg, cases: 45, ulps: [0, 0]}
  imag float32 eager: {inputs: nhsduzsr, cases: 45, ulps: [0, 0]}
  imag float32 grad: {inputs: gynuyigy, cases: 45, ulps: [0, 0]}
  imag float32 grad+vmap: {inputs: sobrpfgi, cases: 45, ulps: [0, 0]}
  imag float32 jit: {inputs: pgbniihu, cases: 45, ulps: [0, 0]}
  imag float32 layout: {inputs: avlbuzic, cases: 44, ulps: [0, 0]}
  imag float32 sharded: {inputs: lgymbjfl, cases: 45, ulps: [0, 0]}
  imag float32 vmap: {inputs: zppxsbhf, cases: 45, ulps: [0, 0]}
  imag float64 jit: {inputs: vhjsdwgl, cases: 44, ulps: [0, 0]}
  imag int16 jit: {inputs: ngrydbdt, cases: 33}
  imag int32 jit: {inputs: zyyoqhdl, cases: 33}
  imag int64 jit: {inputs: tvopbyth, cases: 33}
  imag int8 jit: {inputs: leglamce, cases: 33}
  imag uint16 jit: {inputs: etkkuwvl, cases: 33}
  imag uint32 jit: {inputs: pxdqtiiq, cases: 33}
  imag uint64 jit: {inputs: nuozukvk, cases: 33}
  imag uint8 jit: {inputs: kmhmvcyv, cases: 33}
  indices int32 jit: {inputs: yppexdlu, cases: 26}
  inner float32 grad: {inputs: aujvtsms, cases: 44, ulps: [0.55, 3.2]}
  inner float32 jit: {inputs: sjmnosgv, cases: 44, ulps: [0.29, 2.4]}
  insert float32 grad: {inputs: jjonikjv, cases: 43, ulps: [0, 0]}
  insert float32 jit: {inputs: hxjefyeo, cases: 44, ulps: [0, 0]}
  integer_pow bfloat16 jit: {inputs: nonvpgmm, cases: 52, ulps: [0, 6.8]}
  integer_pow complex128 jit: {inputs: ekhdplvu, cases: 52, ulps: [0, 5.6]}
  integer_pow complex64 jit: {inputs: zmrhwmis, cases: 48, ulps: [0, 11]}
  integer_pow float16 jit: {inputs: spsanuog, cases: 48, ulps: [0, 5.3]}
  integer_pow float32 const: {inputs: anaodtjo, cases: 48, ulps: [0, 8.4]}
  integer_pow float32 donate: {inputs: nwwhdmiw, cases: 48, ulps: [0.56, 7]}
  integer_pow float32 eager: {inputs: ywknkkev, cases: 48, ulps: [0, 8.4]}
  integer_pow float32 grad: {inputs: unsphxkl, cases: 52, ulps: [1.7, 9.9]}
  integer_pow float32 grad+vmap: {inputs: kaybzjdj, cases: 52, ulps: [0, 8.8]}
  integer_pow float32 jit: {inputs: kjyiltrl, cases: 48, ulps: [0, 8.3]}
  integer_pow float32 layout: {inputs: abpciohh, cases: 52, ulps: [0, 8.1]}
  integer_pow float32 sharded: {inputs: fqldvwgo, cases: 52, ulps: [0, 6.5]}
  integer_pow float32 vmap: {inputs: wtqfcqfy, cases: 52, ulps: [0, 9.1]}
  integer_pow float64 jit: {inputs: rwlglodc, cases: 52, ulps: [0, 6.9]}
  integer_pow int16 jit: {inputs: npirvapj, cases: 41}
  integer_pow int32 jit: {inputs: qnlfifpl, cases: 41}
  integer_pow int64 jit: {inputs: dxdlsxvh, cases: 37}
  integer_pow int8 jit: {inputs: qybrlayl, cases: 37}
  integer_pow uint16 jit: {inputs: rjdrespf, cases: 41}
  integer_pow uint32 jit: {inputs: yxomvipm, cases: 37}
  integer_pow uint64 jit: {inputs: pqqqutbb, cases: 41}
  integer_pow uint8 jit: {inputs: lsdzthox, cases: 37}
  interp bfloat16 jit: {inputs: inrvtzks, cases: 44, error: [all]}
  interp float16 jit: {inputs: gelirehc, cases: 44, ulps: [0.22, 2.5]}
  interp float32 const: {inputs: mmohwdzd, cases: 45, ulps: [0, 2.4]}
  interp float32 donate: {inputs: lczbeacu, cases: 45, ulps: [0, 8.2]}
  interp float32 eager: {inputs: yyvwxzlt, cases: 45, ulps: [0, 58]}
  interp float32 grad: {inputs: oqopbbiw, cases: 45, ulps: [0.16, 2.2]}
  interp float32 grad+vmap: {inputs: qccvdcgs, cases: 45, ulps: [0.53, 5.2]}
  interp float32 jit: {inputs: llmhqarm, cases: 45, ulps: [0, 3.6]}
  interp float32 layout: {inputs: xuhepogw, cases: 44, ulps: [0.13, 2.8]}
  interp float32 sharded: {inputs: jqfvlnqc, cases: 45, ulps: [0, 3.2]}
  interp float32 vmap: {inputs: rprtjzev, cases: 45, ulps: [0, 89]}
  interp float64 jit: {inputs: abmgcegr, cases: 44, ulps: [0, 3.1]}
  interp_periodic float32 grad: {inputs: wfmqspoj, cases: 44, ulps: [0.35, 41]}
  interp_periodic float32 jit: {inputs: vpbbfvtq, cases: 44, ulps: [1.1, 19]}
  interp_with_ends float32 grad: {inputs: uqkblulq, cases: 44, ulps: [0.1, 7.2]}
  interp_with_ends float32 jit: {inputs: tagmarjl, cases: 44, ulps: [0, 13]}
  intersect1d float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  intersect1d float32 jit: {inputs: angofcrf, cases: 44, ulps: [0, 0]}
  inv complex128 jit: {inputs: xdfnqwuy, cases: 44, ulps: [0, 0]}
  inv complex64 jit: {inputs: ittamowh, cases: 44, ulps: [13, 57]}
  inv float32 const: {inputs: lsrdjids, cases: 44, ulps: [2.9, 24]}
  inv float32 donate: {inputs: snrnqave, cases: 44, ulps: [12, 52]}
  inv float32 eager: {inputs: dsjukzuo, cases: 44, ulps: [13, 53]}
  inv float32 grad: {inputs: rwmstwll, cases: 44, ulps: [9.4, 9700]}
  inv float32 grad+vmap: {inputs: evaeluku, cases: 44, ulps: [12, 8000]}
  inv float32 jit: {inputs: rwrttgmi, cases: 44, ulps: [9.3, 35]}
  inv float32 layout: {inputs: ydlqilrl, cases: 44, ulps: [9.3, 42]}
  inv float32 sharded: {inputs: ldyyoxba, cases: 44, ulps: [8.2, 80]}
  inv float32 vmap: {inputs: athqfnbf, cases: 44, ulps: [6.3, 47]}
  inv float64 jit: {inputs: rbozcrty, cases: 44, ulps: [0, 10]}
  invert bool jit: {inputs: ujmycvfh, cases: 33}
  invert int16 jit: {inputs: qqkjiape, cases: 33}
  invert int32 jit: {inputs: tsfdvxdr, cases: 33}
  invert int64 jit: {inputs: sreqmluu, cases: 33}
  invert int8 jit: {inputs: elnrzdpl, cases: 34}
  invert uint16 jit: {inputs: nixctvce, cases: 33}
  invert uint32 jit: {inputs: uhanjbka, cases: 33}
  invert uint64 jit: {inputs: vztdwydt, cases: 33}
  invert uint8 jit: {inputs: rnearxmz, cases: 33}
  invhilbert float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  invhilbert float32 jit: {inputs: qvgsudjc, cases: 39, machine: mawc, ulps: [16, 16], inaccurate: [empty/ordinary 93 12, large/one_special 97 14, large/small_integers 97 14, long/one_sign 8 1.9, long/one_special 8 1.9, long/ordinary 8 1.9, long/small_integers 8 1.9, medium/before_overflow 69 8.2, medium/breakpoints 69 8.2, medium/dense_sweep 69 8.2, medium/halves 69 8.2, medium/landmarks 69 8.2, medium/large_mean 69 8.2, medium/log_uniform 69 8.2, medium/moderate_magnitudes 69 8.2, medium/near_one 69 8.2, medium/one_magnitude 69 8.2, medium/one_sign 69 8.2, medium/one_special 69 8.2, medium/ordinary 69 8.2, medium/ramp 69 8.2, medium/random_bits 69 8.2, medium/small_integers 69 8.2, medium/sparse 69 8.2, medium/specials 69 8.2, medium/ties 69 8.2, medium/whole_domain 69 8.2, small/log_uniform 21 6.8, small/one_special 21 6.8, small/ordinary 21 6.8, small/small_integers 21 6.8, small/specials 21 6.8, small/ties 21 6.8, tile/ordinary 2 1.8, tile/small_integers 2 1.8]}
  invpascal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  invpascal float32 jit: {inputs: gvkeobhz, cases: 44, machine: mawc, ulps: [6, 6], inaccurate: [empty/ordinary 1 1, large/one_special 11 2.2, large/small_integers 11 2.2, long/one_sign 36 2.7, long/one_special 36 2.7, long/ordinary 36 2.7, long/small_integers 36 2.7, medium/before_overflow 1 1, medium/breakpoints 1 1, medium/dense_sweep 1 1, medium/halves 1 1, medium/landmarks 1 1, medium/large_mean 1 1, medium/log_uniform 1 1, medium/moderate_magnitudes 1 1, medium/near_one 1 1, medium/one_magnitude 1 1, medium/one_sign 1 1, medium/one_special 1 1, medium/ordinary 1 1, medium/ramp 1 1, medium/random_bits 1 1, medium/small_integers 1 1, medium/sparse 1 1, medium/specials 1 1, medium/ties 1 1, medium/whole_domain 1 1, tile/ordinary 5 1.8, tile/small_integers 5 1.8]}
  iota bfloat16 jit: {inputs: vrkdxcdp, cases: 44, ulps: [0, 0]}
  iota complex128 jit: {inputs: gnzmfvmt, cases: 44, ulps: [0, 0]}
  iota complex64 jit: {inputs: uzjtjfty, cases: 44, ulps: [0, 0]}
  iota float16 jit: {inputs: fwkkskpx, cases: 44, ulps: [0, 0]}
  iota float32 const: {inputs: hzzbnfqm, cases: 44, ulps: [0, 0]}
  iota float32 donate: {inputs: oesztfoi, cases: 44, ulps: [0, 0]}
  iota float32 eager: {inputs: nsrpdggs, cases: 44, ulps: [0, 0]}
  iota float32 grad: {inputs: rrftqdvn, cases: 44, ulps: [0, 0]}
  iota float32 grad+vmap: {inputs: qddklniz, cases: 44, ulps: [0, 0.62]}
  iota float32 jit: {inputs: gbnwllkx, cases: 44, ulps: [0, 0]}
  iota float32 layout: {inputs: ceogphin, cases: 44, ulps: [0, 0]}
  iota float32 sharded: {inputs: fmlgpkvz, cases: 44, ulps: [0, 0]}
  iota float32 vmap: {inputs: psynqqjj, cases: 44, ulps: [0, 0]}
  iota float64 jit: {inputs: rzidrktv, cases: 44, ulps: [0, 0]}
  iota int16 jit: {inputs: ebtunbtz, cases: 33}
  iota int32 jit: {inputs: yaiibmxu, cases: 33}
  iota int64 jit: {inputs: gkfcjehm, cases: 33}
  iota int8 jit: {inputs: tgboskzx, cases: 33}
  iota uint16 jit: {inputs: tctibgdy, cases: 33}
  iota uint32 jit: {inputs: dpuyfhao, cases: 33}
  iota uint64 jit: {inputs: raicqdts, cases: 33}
  iota uint8 jit: {inputs: rmyocztg, cases: 33}
  irfft complex128 jit: {inputs: qnjiptoh, cases: 43, ulps: [1, 3.1]}
  irfft complex64 jit: {inputs: abndrepl, cases: 44, ulps: [1.2, 3.3]}
  irfft2 float32 grad: {inputs: cercpagq, cases: 44, ulps: [3, 5.4]}
  irfft2 float32 jit: {inputs: hideeinl, cases: 44, ulps: [1.1, 5.4]}
  irfftn complex128 jit: {inputs: uypfnzjo, cases: 44, ulps: [1.6, 4.7]}
  irfftn complex64 jit: {inputs: cnybozdw, cases: 44, ulps: [1.2, 4]}
  is_finite bfloat16 jit: {inputs: tfpvsjov, cases: 44}
  is_finite complex128 jit: {inputs: vngtthlu, cases: 44}
  is_finite complex64 jit: {inputs: jsjkrzub, cases: 44}
  is_finite float16 jit: {inputs: okditvpb, cases: 44}
  is_finite float32 const: {inputs: ymdxeodw, cases: 45}
  is_finite float32 donate: {inputs: imacshox, cases: 45, skipped: [all]}
  is_finite float32 eager: {inputs: lgufpmyp, cases: 45}
  is_finite float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_finite float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_finite float32 jit: {inputs: qqotmcoi, cases: 45}
  is_finite float32 layout: {inputs: auxkmzly, cases: 44}
  is_finite float32 sharded: {inputs: gblyhreg, cases: 45}
  is_finite float32 vmap: {inputs: xkhslkyp, cases: 45}
  is_finite float64 jit: {inputs: ggmnzjpf, cases: 44}
  is_finite float8_e4m3fn jit: {inputs: vhbispdi, cases: 44}
  is_finite float8_e5m2 jit: {inputs: ptvawlcu, cases: 44}
  is_finite int16 jit: {inputs: prgudzec, cases: 33}
  is_finite int32 jit: {inputs: bnlctmcz, cases: 33}
  is_finite int64 jit: {inputs: gplnciig, cases: 33}
  is_finite int8 jit: {inputs: qqeooooq, cases: 33}
  is_finite uint16 jit: {inputs: wguwijwz, cases: 33}
  is_finite uint32 jit: {inputs: dslerzqm, cases: 33}
  is_finite uint64 jit: {inputs: opurrxuw, cases: 31}
  is_finite uint8 jit: {inputs: qlypakbs, cases: 33}
  is_inf bfloat16 jit: {inputs: xmyqjeaf, cases: 44}
  is_inf complex128 jit: {inputs: mxbyrcnz, cases: 44}
  is_inf complex64 jit: {inputs: rsyytkhu, cases: 44}
  is_inf float16 jit: {inputs: belkikap, cases: 44}
  is_inf float32 const: {inputs: xenbazey, cases: 45}
  is_inf float32 donate: {inputs: ajhmmvjj, cases: 45, skipped: [all]}
  is_inf float32 eager: {inputs: bjsvmmln, cases: 45}
  is_inf float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_inf float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_inf float32 jit: {inputs: yswwoerw, cases: 45}
  is_inf float32 layout: {inputs: djwauldb, cases: 44}
  is_inf float32 sharded: {inputs: ngijdbpm, cases: 45}
  is_inf float32 vmap: {inputs: xqmmayfs, cases: 45}
  is_inf float64 jit: {inputs: plcuwzne, cases: 44}
  is_inf float8_e4m3fn jit: {inputs: wgvvhyao, cases: 44}
  is_inf float8_e5m2 jit: {inputs: fhrlokxp, cases: 44}
  is_inf int16 jit: {inputs: iggbtgso, cases: 33}
  is_inf int32 jit: {inputs: hhkobwur, cases: 33}
  is_inf int64 jit: {inputs: ekhfcrav, cases: 33}
  is_inf int8 jit: {inputs: meunyflz, cases: 33}
  is_inf uint16 jit: {inputs: mayetblj, cases: 33}
  is_inf uint32 jit: {inputs: sfoyeudt, cases: 33}
  is_inf uint64 jit: {inputs: vvtljdjt, cases: 33}
  is_inf uint8 jit: {inputs: manqskxr, cases: 33}
  is_nan bfloat16 jit: {inputs: glnrvuxr, cases: 44}
  is_nan complex128 jit: {inputs: ztbqwfov, cases: 44}
  is_nan complex64 jit: {inputs: gruyqxjx, cases: 44}
  is_nan float16 jit: {inputs: xkjlslxe, cases: 44}
  is_nan float32 const: {inputs: jrwbsdqc, cases: 45}
  is_nan float32 donate: {inputs: fwvakrid, cases: 45, skipped: [all]}
  is_nan float32 eager: {inputs: cearrquc, cases: 45}
  is_nan float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_nan float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_nan float32 jit: {inputs: oiwnvqci, cases: 45}
  is_nan float32 layout: {inputs: sxqpkmhq, cases: 44}
  is_nan float32 sharded: {inputs: mhupnjwq, cases: 45}
  is_nan float32 vmap: {inputs: ohfiqtev, cases: 45}
  is_nan float64 jit: {inputs: oggdumxg, cases: 44}
  is_nan float8_e4m3fn jit: {inputs: uqoawzjx, cases: 44}
  is_nan float8_e5m2 jit: {inputs: goazhrkk, cases: 44}
  is_nan int16 jit: {inputs: ejjhbiia, cases: 33}
  is_nan int32 jit: {inputs: wklmwzng, cases: 33}
  is_nan int64 jit: {inputs: kjnifvjf, cases: 33}
  is_nan int8 jit: {inputs: njtddqrx, cases: 33}
  is_nan uint16 jit: {inputs: ttakrtzq, cases: 33}
  is_nan uint32 jit: {inputs: xwnvibfm, cases: 33}
  is_nan uint64 jit: {inputs: hnbjholl, cases: 33}
  is_nan uint8 jit: {inputs: tzopzrtp, cases: 33}
  is_signed_inf bfloat16 jit: {inputs: hcxsqizg, cases: 44}
  is_signed_inf float16 jit: {inputs: rdwkpzpq, cases: 44}
  is_signed_inf float32 const: {inputs: omykswzp, cases: 44}
  is_signed_inf float32 donate: {inputs: fhitnzsn, cases: 44, skipped: [all]}
  is_signed_inf float32 eager: {inputs: kdkpfdro, cases: 44}
  is_signed_inf float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_signed_inf float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  is_signed_inf float32 jit: {inputs: teiahczz, cases: 44}
  is_signed_inf float32 layout: {inputs: ubesbrgs, cases: 44}
  is_signed_inf float32 sharded: {inputs: ukaysndh, cases: 44}
  is_signed_inf float32 vmap: {inputs: cqklbekt, cases: 44}
  is_signed_inf float64 jit: {inputs: kzdqcryv, cases: 44}
  isclose bfloat16 jit: {inputs: agsbnsyv, cases: 44}
  isclose complex128 jit: {inputs: usuprtmr, cases: 44}
  isclose complex64 jit: {inputs: eygbqxgu, cases: 44}
  isclose float16 jit: {inputs: qqjuhhuh, cases: 44}
  isclose float32 const: {inputs: asjftqkw, cases: 44}
  isclose float32 donate: {inputs: jgssztun, cases: 44, skipped: [all]}
  isclose float32 eager: {inputs: bpcjkxla, cases: 44}
  isclose float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  isclose float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  isclose float32 jit: {inputs: paflqfmw, cases: 44}
  isclose float32 layout: {inputs: dtjcugse, cases: 44}
  isclose float32 sharded: {inputs: jivmjuvs, cases: 44}
  isclose float32 vmap: {inputs: snkoizbn, cases: 44}
  isclose float64 jit: {inputs: gnwdthbo, cases: 44}
  iscomplex float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  iscomplex float32 jit: {inputs: pgeovjga, cases: 44}
  isin float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  isin float32 jit: {inputs: dpzvzwud, cases: 44}
  isreal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  isreal float32 jit: {inputs: zllikukj, cases: 44}
  istft float32 grad: {inputs: lnluekzq, cases: 44, machine: mawc, ulps: [1.5, 2], error: [edge, long, medium, tile], inaccurate: [scalar/one_special 18 2.5e4, scalar/ordinary 18 2.6e4, scalar/small_integers 18 6400, scalar/specials 18 2.2e4]}
  istft float32 jit: {inputs: mivzvmuz, cases: 44, ulps: [1.2, 2.9], error: [empty, large, scalar], wrong shape: [small]}
  ix_ int32 jit: {inputs: foabsjyc, cases: 32}
  kaiser float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  kaiser float32 jit: {inputs: doxshcna, cases: 44, machine: mawc, ulps: [0, 7.8], wrong NaN: [edge/one_special 100, edge/ordinary 100, edge/small_integers 100, many_axes/ordinary 138, many_axes/ramp 138]}
  kl_div bfloat16 jit: {inputs: deykddai, cases: 44, machine: mawc, ulps: [2.2, 34], wrong NaN: [medium/breakpoints 15, medium/landmarks 7, medium/specials 22], inaccurate: [many_axes/ramp 131 1.6, medium/halves 10 1.1, medium/landmarks 3 1.1]}
  kl_div float16 jit: {inputs: jovbjwqd, cases: 44, machine: mawc, ulps: [10, 290], wrong NaN: [edge/ordinary 3, many_axes/ordinary 53, medium/landmarks 21, medium/one_special 1, medium/specials 88], wrong infinity: [medium/log_uniform 3, medium/moderate_magnitudes 2]}
  kl_div float32 const: {inputs: atjdjkas, cases: 44, machine: mawc, ulps: [48, 8.7e4], wrong NaN: [edge/one_special 1, large/one_special 3666, medium/breakpoints 50, medium/landmarks 3, medium/random_bits 2, medium/specials 7], wrong infinity: [small/specials 5]}
  kl_div float32 donate: {inputs: xxvmnpyx, cases: 44, machine: mawc, ulps: [1.9, 1.5e5], skipped: [small], wrong NaN: [many_axes/ordinary 102, medium/breakpoints 176]}
  kl_div float32 eager: {inputs: gzumtqkd, cases: 44, machine: mawc, ulps: [4.2, 3.8e4], wrong NaN: [large/one_special 1, long/ordinary 228, medium/breakpoints 21, medium/landmarks 1, medium/log_uniform 5, medium/moderate_magnitudes 7, medium/random_bits 1, medium/specials 45, small/log_uniform 2, small/small_integers 4, small/specials 14, tile/ordinary 1276]}
  kl_div float32 grad: {inputs: rmepzjcg, cases: 44, ulps: [2, 3000]}
  kl_div float32 grad+vmap: {inputs: wqccpxbt, cases: 44, ulps: [0.86, 1400]}
  kl_div float32 jit: {inputs: dnzgrjag, cases: 47, machine: mawc, witnesses: [uqwih, xivke, zgwti], ulps: [3.7, 1.7e4], wrong NaN: [long/one_special 1, medium/breakpoints 40, medium/landmarks 9, medium/specials 48, medium/whole_domain 14, witness-zgwti 1], wrong infinity: [medium/landmarks 1, small/specials 1, witness-xivke 1], inaccurate: [witness-uqwih 1 1.3e5]}
  kl_div float32 layout: {inputs: etgonmws, cases: 44, machine: mawc, ulps: [69, 3.7e4], wrong NaN: [large/one_special 113424, medium/breakpoints 19, medium/landmarks 6, medium/specials 28, scalar/specials 869]}
  kl_div float32 sharded: {inputs: evxytjtd, cases: 44, machine: mawc, ulps: [100, 1.8e5], wrong NaN: [medium/breakpoints 132, medium/landmarks 48, medium/log_uniform 15, medium/one_magnitude 19, medium/random_bits 4, medium/specials 175, small/specials 2]}
  kl_div float32 vmap: {inputs: zlkknrxd, cases: 44, machine: mawc, ulps: [4.1, 1.5e5], wrong NaN: [medium/breakpoints 381, medium/landmarks 33, medium/small_integers 328, medium/specials 430, medium/whole_domain 61, small/log_uniform 3, small/specials 91], wrong infinity: [medium/breakpoints 99, medium/landmarks 34, medium/log_uniform 19, medium/random_bits 34]}
  kl_div float64 jit: {inputs: hsrwgpkf, cases: 44, machine: mawc, ulps: [150, 1.4e11], wrong NaN: [medium/specials 33, small/specials 4], inaccurate: [medium/random_bits 1 1.2, scalar/ordinary 1 3.1e12]}
  kron float32 grad: {inputs: xbtrohoj, cases: 44, ulps: [0, 1.4e45]}
  kron float32 jit: {inputs: jfawenuu, cases: 44, ulps: [0, 0]}
  l2_loss bfloat16 jit: {inputs: lyjaczyv, cases: 44, ulps: [0, 0]}
  l2_loss float16 jit: {inputs: mqdrrkqr, cases: 44, ulps: [0, 0.5]}
  l2_loss float32 const: {inputs: atqjaldv, cases: 47, ulps: [0, 0.99]}
  l2_loss float32 donate: {inputs: dxuvrzjf, cases: 47, ulps: [0, 0], skipped: [edge, empty, example1, example3, large, long, many_axes, medium, small, tile]}
  l2_loss float32 eager: {inputs: eohnepti, cases: 47, ulps: [0, 2]}
  l2_loss float32 grad: {inputs: rpudxpjz, cases: 47, ulps: [0, 54]}
  l2_loss float32 grad+vmap: {inputs: jbcvzzzt, cases: 47, ulps: [0, 35]}
  l2_loss float32 jit: {inputs: ajkxtlzz, cases: 47, ulps: [0.31, 38]}
  l2_loss float32 layout: {inputs: lladzizq, cases: 44, ulps: [0, 8.6]}
  l2_loss float32 sharded: {inputs: tblmxaca, cases: 45, ulps: [0.63, 21]}
  l2_loss float32 vmap: {inputs: jozezpof, cases: 47, ulps: [0.55, 42]}
  l2_loss float64 jit: {inputs: vpgulnno, cases: 44, ulps: [0, 16]}
  laplace_cdf float32 grad: {inputs: uqzqgqty, cases: 44, machine: mawc, ulps: [1.9, 66], wrong NaN: [long/ordinary 1, long/small_integers 9, scalar/small_integers 1, small/log_uniform 3, small/one_special 1, small/ordinary 1, small/small_integers 3, small/specials 3, small/ties 3]}
  laplace_cdf float32 jit: {inputs: ubvatxgj, cases: 44, ulps: [0.71, 87]}
  laplace_logpdf float32 grad: {inputs: cncsoakb, cases: 44, ulps: [0.83, 4000]}
  laplace_logpdf float32 jit: {inputs: upnjsxni, cases: 44, ulps: [0.87, 1.8]}
  laplace_pdf float32 grad: {inputs: xsvtngis, cases: 44, ulps: [5.6, 74]}
  laplace_pdf float32 jit: {inputs: mchytovt, cases: 44, ulps: [6.2, 82]}
  layer_norm bfloat16 jit: {inputs: ynxprhed, cases: 44, ulps: [0.53, 3.3]}
  layer_norm float16 jit: {inputs: abbhfjva, cases: 44, ulps: [0.81, 7.2]}
  layer_norm float32 const: {inputs: atsmgrya, cases: 44, ulps: [0.41, 1.5]}
  layer_norm float32 donate: {inputs: qbdvarte, cases: 44, ulps: [0.84, 530]}
  layer_norm float32 eager: {inputs: augljemb, cases: 44, ulps: [0.28, 4000]}
  layer_norm float32 grad: {inputs: vogbaosu, cases: 44, ulps: [0.8, 2300]}
  layer_norm float32 grad+vmap: {inputs: cfzbghls, cases: 44, ulps: [0.79, 2100]}
  layer_norm float32 hessian: {inputs: emyhmvln, cases: 44, elements: 4718, ulps: [0, 920], excused: [edge/one_special 128]}
  layer_norm float32 jit: {inputs: bccduoip, cases: 44, ulps: [0.47, 3.7e5]}
  layer_norm float32 layout: {inputs: hnjesyxz, cases: 44, ulps: [0.59, 1100]}
  layer_norm float32 sharded: {inputs: hmcffpqi, cases: 44, ulps: [0.59, 3400]}
  layer_norm float32 vmap: {inputs: ewkcqmyz, cases: 44, ulps: [0.37, 1600]}
  layer_norm float64 jit: {inputs: dbnkavri, cases: 43, ulps: [0.86, 680]}
  lcm int16 jit: {inputs: onmwsgbm, cases: 33, timeout: [long/powers_of_two, medium/limits, medium/log_uniform, medium/powers_of_two, medium/ramp, medium/ties, small/limits]}
  lcm int32 jit: {inputs: evxcfjsb, cases: 33, timeout: [empty, long/one_different, long/powers_of_two, medium/limits, medium/powers_of_two, medium/uniform]}
  lcm int64 jit: {inputs: cimnzngw, cases: 33, timeout: [long/one_different, medium/limits, medium/powers_of_two, small/limits, small/small, tile/small]}
  lcm int8 jit: {inputs: quhcbixz, cases: 33, timeout: [edge/one_different, edge/uniform, long/powers_of_two, long/uniform, many_axes, medium/limits, medium/log_uniform, medium/one_different, medium/powers_of_two, medium/ramp, medium/ties, scalar/limits, tile/uniform]}
  lcm uint16 jit: {inputs: tphceakb, cases: 33}
  lcm uint32 jit: {inputs: woacduan, cases: 33}
  lcm uint64 jit: {inputs: wervnvjt, cases: 33}
  lcm uint8 jit: {inputs: fvjivroq, cases: 33}
  ldexp bfloat16 jit: {inputs: fdcofeta, cases: 44, ulps: [0, 4]}
  ldexp float16 jit: {inputs: wwagxydj, cases: 44, ulps: [0, 0]}
  ldexp float32 const: {inputs: avdwdbqi, cases: 44, ulps: [0, 16]}
  ldexp float32 donate: {inputs: vuvfuvnq, cases: 44, ulps: [0, 16], skipped: [large]}
  ldexp float32 eager: {inputs: nkdeyebt, cases: 44, ulps: [0, 16]}
  ldexp float32 grad: {inputs: vnwbjftb, cases: 46, machine: mawc, witnesses: [zrurk, zsqhu], ulps: [0, 29], wrong NaN: [medium/landmarks 1, medium/random_bits 1, medium/specials 28, witness-zrurk 1], wrong infinity: [many_axes/ramp 1, tile/ordinary 1], inaccurate: [large/one_special 1 3.5e4, large/small_integers 25836 4.4e25, medium/breakpoints 31 3.6e44, medium/halves 1 3.5e4, medium/landmarks 13 3.6e44, medium/log_uniform 26 3.6e44, medium/one_special 1 3.5e4, medium/random_bits 14 2.3e43, medium/small_integers 20 2.8e44, medium/sparse 126 3.7e4, medium/specials 172 3.6e44, small/log_uniform 67 3.6e44, small/small_integers 49 2.3e37, small/specials 173 3.6e44, tile/small_integers 8790 1.1e5, witness-zsqhu 1 1.8e4]}
  ldexp float32 grad+vmap: {inputs: eswppsan, cases: 46, machine: mawc, witnesses: [lmvum, ltjvb], ulps: [0, 32], wrong NaN: [scalar/one_special 1, witness-lmvum 160], wrong infinity: [small/log_uniform 1, witness-ltjvb 1], inaccurate: [large/small_integers 215 3.8e7, many_axes/ramp 1 3.4e4, medium/breakpoints 264 3.6e44, medium/halves 207 3.7e4, medium/landmarks 133 1.8e7, medium/log_uniform 224 3.6e44, medium/ramp 1 3.5e4, medium/random_bits 78 4.5e6, medium/small_integers 139 3.6e44, medium/sparse 3589 5.1e4, medium/specials 1132 5.1e4, small/log_uniform 1 2.9e4, small/specials 16 5.7e7, tile/small_integers 1589 4.4e25, witness-lmvum 165 6.1e4]}
  ldexp float32 jit: {inputs: ywjmwjcz, cases: 44, ulps: [0, 16]}
  ldexp float32 layout: {inputs: tabtbswd, cases: 44, ulps: [0, 16]}
  ldexp float32 sharded: {inputs: utajsjfj, cases: 45, machine: mawc, witnesses: [lfqje], ulps: [0, 15], inaccurate: [witness-lfqje 1 1e6]}
  ldexp float32 vmap: {inputs: zjmhfypf, cases: 44, ulps: [0, 16]}
  ldexp float64 jit: {inputs: rgkcdhvp, cases: 44, ulps: [0, 13]}
  leaky_relu bfloat16 jit: {inputs: plavjkxq, cases: 44, ulps: [0, 2]}
  leaky_relu float16 jit: {inputs: sbrrmibt, cases: 44, ulps: [0, 0]}
  leaky_relu float32 const: {inputs: zfmlcvxa, cases: 44, ulps: [0, 2]}
  leaky_relu float32 donate: {inputs: dxbiovbh, cases: 44, ulps: [0, 2]}
  leaky_relu float32 eager: {inputs: hgqusmeo, cases: 44, ulps: [0, 2]}
  leaky_relu float32 grad: {inputs: pdkdvzix, cases: 44, ulps: [0, 0]}
  leaky_relu float32 grad+vmap: {inputs: kpkdttsz, cases: 44, ulps: [0, 0]}
  leaky_relu float32 jit: {inputs: luknarzu, cases: 44, ulps: [0, 2]}
  leaky_relu float32 layout: {inputs: bscwgids, cases: 44, ulps: [0, 2]}
  leaky_relu float32 sharded: {inputs: wouhkafg, cases: 44, machine: mawc, ulps: [0, 1.6], sign of zero: [small/specials 2]}
  leaky_relu float32 vmap: {inputs: ngebfuzj, cases: 44, ulps: [0, 2]}
  leaky_relu float64 jit: {inputs: vzgoqjsa, cases: 44, ulps: [0, 2]}
  left_shift_broadcast int16 jit: {inputs: javnfqfr, cases: 33}
  left_shift_broadcast int32 jit: {inputs: gfjsbiag, cases: 33}
  left_shift_broadcast int64 jit: {inputs: bqtlmoup, cases: 33}
  left_shift_broadcast int8 jit: {inputs: jizprmtw, cases: 33}
  left_shift_broadcast uint16 jit: {inputs: rpqzglfa, cases: 33}
  left_shift_broadcast uint32 jit: {inputs: mujoyvhh, cases: 33}
  left_shift_broadcast uint64 jit: {inputs: equurrmq, cases: 33}
  left_shift_broadcast uint8 jit: {inputs: kdptytpn, cases: 33}
  leslie float32 grad: {inputs: llcpsopd, cases: 42, ulps: [0, 0]}
  leslie float32 jit: {inputs: cuprxpot, cases: 41, ulps: [0, 0]}
  less bfloat16 jit: {inputs: pscarksq, cases: 44}
  less bool jit: {inputs: skcotuza, cases: 33}
  less float16 jit: {inputs: nscuvvav, cases: 44}
  less float32 const: {inputs: bbbgfvsc, cases: 45}
  less float32 donate: {inputs: flbmvzur, cases: 45, skipped: [all]}
  less float32 eager: {inputs: rohjbwxc, cases: 45}
  less float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  less float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  less float32 jit: {inputs: nsserier, cases: 45}
  less float32 layout: {inputs: ciwgkaul, cases: 44}
  less float32 sharded: {inputs: mtufynvl, cases: 45}
  less float32 vmap: {inputs: bujjjpji, cases: 45}
  less float64 jit: {inputs: mgkzwvrn, cases: 44}
  less float8_e4m3fn jit: {inputs: nckymfze, cases: 44}
  less float8_e5m2 jit: {inputs: kbqocaog, cases: 44}
  less int16 jit: {inputs: wkkjgtzs, cases: 33}
  less int32 jit: {inputs: qlikalmh, cases: 34}
  less int64 jit: {inputs: rmlzmgxf, cases: 33}
  less int8 jit: {inputs: drzacaik, cases: 33}
  less uint16 jit: {inputs: uhezrrxg, cases: 33}
  less uint32 jit: {inputs: kvyfpsso, cases: 34}
  less uint64 jit: {inputs: vnidilaa, cases: 33}
  less uint8 jit: {inputs: afylukru, cases: 33}
  less_4_bits float4_e2m1fn jit: {inputs: kjlwvmlp, cases: 44}
  less_4_bits int4 jit: {inputs: igydyezd, cases: 33}
  less_4_bits uint4 jit: {inputs: xbqnebkg, cases: 33}
  less_equal bfloat16 jit: {inputs: mhgotsju, cases: 44}
  less_equal bool jit: {inputs: masryvan, cases: 33}
  less_equal float16 jit: {inputs: qxugbefa, cases: 44}
  less_equal float32 const: {inputs: tllddvye, cases: 45}
  less_equal float32 donate: {inputs: gmkgcrpp, cases: 45, skipped: [all]}
  less_equal float32 eager: {inputs: iebpmhmt, cases: 45}
  less_equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  less_equal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  less_equal float32 jit: {inputs: berafbjj, cases: 45}
  less_equal float32 layout: {inputs: lkjbybkw, cases: 44}
  less_equal float32 sharded: {inputs: txlrxuee, cases: 45}
  less_equal float32 vmap: {inputs: bchfdhrl, cases: 45}
  less_equal float64 jit: {inputs: jfbbkeei, cases: 44}
  less_equal float8_e4m3fn jit: {inputs: jgicyqxt, cases: 44}
  less_equal float8_e5m2 jit: {inputs: fncwmpvg, cases: 44}
  less_equal int16 jit: {inputs: zzrocinz, cases: 33}
  less_equal int32 jit: {inputs: lzqcterm, cases: 34}
  less_equal int64 jit: {inputs: nqlvqpot, cases: 33}
  less_equal int8 jit: {inputs: zlheobtv, cases: 33}
  less_equal uint16 jit: {inputs: lnhojkap, cases: 33}
  less_equal uint32 jit: {inputs: kwaagyfr, cases: 34}
  less_equal uint64 jit: {inputs: oygdgpvl, cases: 33}
  less_equal uint8 jit: {inputs: hzfstgti, cases: 33}
  lexsort float32 grad: {inputs: byocltos, cases: 44, skipped: [all]}
  lexsort float32 jit: {inputs: dmipmrsj, cases: 44}
  lgamma bfloat16 jit: {inputs: rmfiycme, cases: 44, machine: mawc, ulps: [0, 0.5], inaccurate: [edge/small_integers 5 1.2e33, large/one_special 99 1.2e33, large/small_integers 3726 1.2e33, long/one_sign 5 1.2e33, long/one_special 4 1.2e33, long/small_integers 133 1.2e33, many_axes/ordinary 5 1.2e33, many_axes/ramp 14 1.2e33, medium/breakpoints 8 1.2e33, medium/halves 2 1.2e33, medium/near_one 11 1.2e33, medium/one_special 1 1.2e33, medium/ramp 2 1.2e33, medium/small_integers 93 1.2e33, medium/specials 20 1.2e33, scalar/small_integers 1 1.2e33, small/small_integers 6 1.2e33, small/specials 7 1.2e33, tile/small_integers 10986 1.2e33]}
  lgamma float16 jit: {inputs: mqrpicam, cases: 44, machine: mawc, ulps: [0, 0.81], inaccurate: [edge/small_integers 1 1.8, large/one_special 13 2.8, large/small_integers 3208 1.8, long/small_integers 103 1.8, many_axes/ramp 1 1.8, medium/breakpoints 9 1.8, medium/halves 6 1.8, medium/near_one 114 1.8, medium/ramp 1 1.8, medium/small_integers 199 1.8, medium/specials 28 1.8, small/small_integers 96 1.8, small/specials 10 1.8, tile/ordinary 6 2.8, tile/small_integers 3672 1.8]}
  lgamma float32 const: {inputs: cimspihn, cases: 45, machine: mawc, ulps: [5.7, 12], inaccurate: [edge/ordinary 29 110, edge/small_integers 37 2.1e37, large/one_special 519 3900, large/small_integers 461 2.1e37, long/one_sign 262 530, long/one_special 172 1200, long/ordinary 97 73, long/small_integers 71 2.1e37, many_axes/ordinary 40 46, many_axes/ramp 2 2.1e37, medium/breakpoints 697 2.1e37, medium/dense_sweep 1018 2900, medium/halves 7 2.1e37, medium/landmarks 120 570, medium/log_uniform 14 9.4, medium/moderate_magnitudes 50 360, medium/near_one 2792 7.5e6, medium/one_sign 115 3.7, medium/ordinary 661 3900, medium/ramp 2 2.1e37, medium/random_bits 10 15, medium/small_integers 947 2.1e37, medium/sparse 2 10, medium/specials 239 2.1e37, medium/ties 2794 20, medium/whole_domain 38 140, small/ordinary 6 18, small/small_integers 5 2.1e37, tile/ordinary 49 140, tile/small_integers 92 2.1e37]}
  lgamma float32 donate: {inputs: slmrpswa, cases: 45, machine: mawc, ulps: [5.2, 15], inaccurate: [edge/one_special 216 490, edge/ordinary 89 360, edge/small_integers 35 2.1e37, large/one_special 54663 1.3e4, large/small_integers 28308 2.1e37, long/one_special 323 1700, long/ordinary 117 690, long/small_integers 187 2.1e37, many_axes/ordinary 63 210, many_axes/ramp 1 2.1e37, medium/breakpoints 522 2.1e37, medium/dense_sweep 798 930, medium/halves 42 2.1e37, medium/landmarks 91 140, medium/log_uniform 9 91, medium/moderate_magnitudes 43 1100, medium/near_one 2299 1.4e6, medium/ordinary 498 1400, medium/ramp 1 2.1e37, medium/random_bits 7 13, medium/small_integers 481 2.1e37, medium/specials 94 2.1e37, medium/whole_domain 39 950, small/ordinary 6 25, small/small_integers 7 2.1e37, small/specials 1 2.1e37, tile/small_integers 1556 2.1e37]}
  lgamma float32 eager: {inputs: cjyodkpc, cases: 45, machine: mawc, ulps: [8.9, 12], inaccurate: [edge/ordinary 321 1600, edge/small_integers 85 2.1e37, large/one_special 19266 4.3e4, large/small_integers 17415 2.1e37, long/one_sign 353 410, long/small_integers 115 2.1e37, many_axes/ordinary 696 490, many_axes/ramp 1 2.1e37, medium/breakpoints 1330 2.1e37, medium/dense_sweep 958 630, medium/halves 57 2.1e37, medium/landmarks 105 140, medium/log_uniform 15 170, medium/moderate_magnitudes 45 110, medium/near_one 2729 5.2e4, medium/one_sign 904 460, medium/one_special 793 870, medium/ordinary 556 300, medium/ramp 1 2.1e37, medium/random_bits 14 3100, medium/small_integers 142 2.1e37, medium/sparse 1 5.7, medium/specials 117 2.1e37, medium/whole_domain 33 2800, scalar/ordinary 1 3.2, small/log_uniform 1 57, small/one_special 6 27, small/ordinary 12 31, small/small_integers 11 2.1e37, small/specials 2 2.1e37, tile/ordinary 9488 6400, tile/small_integers 1552 2.1e37]}
  lgamma float32 grad: {inputs: jbhcnalt, cases: 45, ulps: [9.8, 5.1e4]}
  lgamma float32 grad+vmap: {inputs: asxfeyzy, cases: 45, ulps: [23, 1.8e5]}
  lgamma float32 jit: {inputs: odfkkbyq, cases: 46, machine: mawc, witnesses: [vbdse], ulps: [7.2, 16], inaccurate: [edge/one_special 1 2.7, edge/ordinary 1 11, edge/small_integers 5 2.1e37, large/small_integers 19842 2.1e37, long/one_special 792 8700, long/small_integers 172 2.1e37, many_axes/ordinary 310 1800, many_axes/ramp 1 2.1e37, medium/breakpoints 483 2.1e37, medium/dense_sweep 169 430, medium/halves 20 2.1e37, medium/landmarks 42 140, medium/log_uniform 7 6.6, medium/moderate_magnitudes 22 300, medium/near_one 919 6800, medium/one_magnitude 2 5.2, medium/one_sign 33 3.4, medium/one_special 223 140, medium/ramp 1 2.1e37, medium/random_bits 1 2.5, medium/small_integers 46 2.1e37, medium/specials 37 2.1e37, medium/ties 1024 7.4, medium/whole_domain 13 84, small/log_uniform 1 2.5, small/ordinary 6 6.7, small/small_integers 6 2.1e37, tile/small_integers 5553 2.1e37, witness-vbdse 1 2.1e37]}
  lgamma float32 layout: {inputs: urjtitge, cases: 44, machine: mawc, ulps: [3.5, 12], inaccurate: [edge/one_special 16 79, edge/ordinary 66 310, edge/small_integers 26 2.1e37, empty/ordinary 946 2700, large/one_special 16860 1.1e4, large/small_integers 8686 2.1e37, long/one_sign 1972 1700, long/one_special 1743 9000, long/ordinary 1777 2300, long/small_integers 1246 2.1e37, many_axes/ordinary 643 5.7e4, many_axes/ramp 1 2.1e37, medium/breakpoints 283 2.1e37, medium/dense_sweep 94 110, medium/halves 110 2.1e37, medium/landmarks 22 140, medium/log_uniform 2 6.1, medium/moderate_magnitudes 2 8.1, medium/near_one 554 4900, medium/one_magnitude 4 3.4, medium/one_special 67 430, medium/ordinary 63 57, medium/ramp 1 2.1e37, medium/random_bits 6 8.4, medium/small_integers 200 2.1e37, medium/specials 11 2.1e37, medium/whole_domain 5 3.5, scalar/ordinary 1771 1600, scalar/small_integers 393 2.1e37, scalar/specials 333 2.1e37, small/log_uniform 4 12, small/one_special 83 6400, small/ordinary 135 150, small/small_integers 139 2.1e37, small/specials 28 2.1e37, small/ties 360 39, tile/ordinary 3613 4.3e4, tile/small_integers 3488 2.1e37]}
  lgamma float32 sharded: {inputs: cboflvmm, cases: 45, machine: mawc, ulps: [2.9, 7.2], inaccurate: [edge/one_special 3 6.2, edge/ordinary 9 2.7, edge/small_integers 1 2.1e37, empty/ordinary 6610 1.3e4, large/one_special 14608 6.3e4, large/small_integers 13582 2.1e37, long/one_sign 646 1500, long/one_special 407 1700, long/ordinary 447 190, long/small_integers 226 2.1e37, many_axes/ordinary 247 210, many_axes/ramp 1 2.1e37, medium/breakpoints 737 2.1e37, medium/dense_sweep 184 160, medium/halves 305 2.1e37, medium/landmarks 47 140, medium/log_uniform 5 5, medium/moderate_magnitudes 38 62, medium/near_one 1583 2.3e5, medium/one_sign 64 3.8, medium/one_special 320 6200, medium/ordinary 457 380, medium/ramp 1 2.1e37, medium/random_bits 4 22, medium/small_integers 66 2.1e37, medium/sparse 1 59, medium/specials 84 2.1e37, medium/ties 821 2.8, medium/whole_domain 20 170, scalar/one_special 4 5, scalar/ordinary 5 120, scalar/small_integers 1 2.1e37, scalar/specials 1 2.1e37, small/one_special 2 5.2, small/ordinary 2 5.2, tile/ordinary 25 78, tile/small_integers 44 2.1e37]}
  lgamma float32 vmap: {inputs: rpybiyqw, cases: 45, machine: mawc, ulps: [8.8, 16], inaccurate: [edge/one_special 150 730, edge/ordinary 361 1300, edge/small_integers 456 2.1e37, large/small_integers 67779 2.1e37, long/one_sign 1295 5.1e4, long/one_special 877 640, long/small_integers 203 2.1e37, many_axes/ramp 1 2.1e37, medium/breakpoints 1294 2.1e37, medium/dense_sweep 776 1300, medium/halves 22 2.1e37, medium/landmarks 174 270, medium/log_uniform 16 32, medium/moderate_magnitudes 110 45, medium/near_one 5310 6.1e5, medium/one_special 575 840, medium/ordinary 620 1800, medium/ramp 1 2.1e37, medium/random_bits 21 130, medium/small_integers 601 2.1e37, medium/specials 219 2.1e37, medium/ties 5346 5.1, medium/whole_domain 74 120, scalar/ordinary 1 1.4, small/log_uniform 12 40, small/ordinary 715 570, small/small_integers 351 2.1e37, small/specials 140 2.1e37, tile/small_integers 6629 2.1e37]}
  lgamma float64 jit: {inputs: knqxxwoq, cases: 44, machine: mawc, ulps: [8, 11], inaccurate: [edge/one_special 21 95, large/one_special 30348 6300, long/one_special 406 310, long/ordinary 882 8400, many_axes/ordinary 1065 310, medium/breakpoints 231 1.7e15, medium/dense_sweep 111 1500, medium/halves 14 4.5, medium/landmarks 45 78, medium/moderate_magnitudes 12 20, medium/near_one 1001 5.1e4, medium/one_magnitude 60 35, medium/one_sign 316 630, medium/one_special 199 120, medium/ordinary 211 2900, medium/random_bits 2 3, medium/sparse 1 2.1, medium/whole_domain 2 5, small/one_special 6 46, tile/ordinary 8144 2.7e4]}
  linalg_svdvals float32 grad: {inputs: kpxebime, cases: 44, ulps: [5.8, 130]}
  linalg_svdvals float32 jit: {inputs: vupwjyve, cases: 43, ulps: [1, 3]}
  linspace float32 grad: {inputs: hgsnbjkj, cases: 44, ulps: [0, 3]}
  linspace float32 jit: {inputs: pmvrekcy, cases: 44, ulps: [0, 1.3]}
  log bfloat16 jit: {inputs: mzzlyqdj, cases: 44, ulps: [0, 0]}
  log complex128 jit: {inputs: jxwrfbrc, cases: 44, machine: mawc, ulps: [0.94, 130], inaccurate: [medium/log_uniform 6 9.4e13, medium/specials 20 9.4e13]}
  log complex64 jit: {inputs: faogceao, cases: 44, machine: mawc, ulps: [0.97, 2.4], wrong NaN: [small/log_uniform 7]}
  log float16 jit: {inputs: asqyomob, cases: 44, ulps: [0, 0]}
  log float32 const: {inputs: ulmvfved, cases: 45, machine: mawc, ulps: [0, 0.79], inaccurate: [medium/breakpoints 101 1.4e4, medium/landmarks 5 1.3e5, medium/log_uniform 43 1.3e5, medium/random_bits 1 1.1e5, medium/specials 43 5500, small/log_uniform 5 1.2e5, small/specials 2 5500]}
  log float32 donate: {inputs: bhjranue, cases: 45, ulps: [0.57, 1.1]}
  log float32 eager: {inputs: pbltdfox, cases: 45, ulps: [0.74, 1.1]}
  log float32 grad: {inputs: ujqassrb, cases: 45, ulps: [0, 0]}
  log float32 grad+vmap: {inputs: iakvesub, cases: 45, ulps: [0, 0]}
  log float32 hessian: {inputs: tvbsmged, cases: 45, elements: 6573, ulps: [0.57, 2.1], excused: [medium/landmarks 20, medium/log_uniform 3, medium/random_bits 4]}
  log float32 jit: {inputs: asyuaqfq, cases: 45, ulps: [0.56, 1.1]}
  log float32 layout: {inputs: vnkdandf, cases: 44, ulps: [0.66, 1.1]}
  log float32 sharded: {inputs: cbfjflgk, cases: 45, ulps: [0.61, 1.1]}
  log float32 vmap: {inputs: qufmpdsc, cases: 45, ulps: [0.59, 1.1]}
  log float64 jit: {inputs: inbozgfb, cases: 44, ulps: [0, 0.51]}
  log10 bfloat16 jit: {inputs: bmzsqabj, cases: 44, ulps: [1.2, 1.7]}
  log10 complex128 jit: {inputs: hevlgtdc, cases: 44, machine: mawc, ulps: [1.7, 160], inaccurate: [medium/breakpoints 20 9.4e13, medium/random_bits 1 9.4e13, medium/specials 21 9.4e13, small/specials 1 9.4e13]}
  log10 complex64 jit: {inputs: qbxzkowa, cases: 44, machine: mawc, ulps: [1.5, 3.1], wrong NaN: [medium/log_uniform 8, medium/specials 15]}
  log10 float16 jit: {inputs: fbsryekl, cases: 44, ulps: [1.1, 1.5]}
  log10 float32 const: {inputs: hrhweosp, cases: 44, machine: mawc, ulps: [1.5, 1.7], inaccurate: [medium/breakpoints 46 1.2e4, medium/landmarks 28 1.1e5, medium/log_uniform 117 1.1e5, medium/random_bits 2 1.1e5, medium/specials 100 4800, small/specials 4 4800]}
  log10 float32 donate: {inputs: mvjwrdjf, cases: 44, ulps: [1.4, 2.3]}
  log10 float32 eager: {inputs: eyyggdxu, cases: 44, ulps: [1.5, 2.4]}
  log10 float32 grad: {inputs: sqebbngh, cases: 44, ulps: [1.3, 1.7]}
  log10 float32 grad+vmap: {inputs: evinxamk, cases: 44, ulps: [1.5, 1.8]}
  log10 float32 jit: {inputs: etzbbiwm, cases: 44, ulps: [1.4, 2.6]}
  log10 float32 layout: {inputs: mryacogy, cases: 44, ulps: [1.5, 2.4]}
  log10 float32 sharded: {inputs: ulhkyayl, cases: 44, ulps: [1.4, 2.5]}
  log10 float32 vmap: {inputs: qahrnpdf, cases: 44, ulps: [1.6, 2.4]}
  log10 float64 jit: {inputs: ocdgxops, cases: 44, ulps: [1.4, 1.6]}
  log1mexp bfloat16 jit: {inputs: kbjlpvdr, cases: 44, ulps: [0.84, 3.3]}
  log1mexp float16 jit: {inputs: ztmmclvq, cases: 44, ulps: [0.97, 4.5]}
  log1mexp float32 const: {inputs: tahbuzjl, cases: 44, ulps: [1.1, 16]}
  log1mexp float32 donate: {inputs: bagegktx, cases: 44, ulps: [2, 16]}
  log1mexp float32 eager: {inputs: jqsogjhf, cases: 44, ulps: [1.5, 9.8]}
  log1mexp float32 grad: {inputs: rfihcuxc, cases: 44, ulps: [1.4, 5.3]}
  log1mexp float32 grad+vmap: {inputs: wittnibl, cases: 44, ulps: [1.5, 5.1]}
  log1mexp float32 jit: {inputs: ifgfhmch, cases: 44, ulps: [1.1, 9.8]}
  log1mexp float32 layout: {inputs: giffxopd, cases: 44, ulps: [1.4, 16]}
  log1mexp float32 sharded: {inputs: doxfvsgg, cases: 44, ulps: [1.7, 9.8]}
  log1mexp float32 vmap: {inputs: jfxmlijv, cases: 44, ulps: [1.3, 14]}
  log1mexp float64 jit: {inputs: omkfcoby, cases: 44, machine: mawc, ulps: [1.6, 11], inaccurate: [large/one_special 4072 7.8, long/one_sign 416 7.8, long/one_special 74 7.8, long/ordinary 168 7.7, medium/breakpoints 9 6.3, medium/dense_sweep 61 7.7, medium/log_uniform 1 2.4, medium/moderate_magnitudes 4 3.6, medium/near_one 3 1.1, medium/ordinary 135 7.7, medium/sparse 1 2.4, medium/whole_domain 2 4, small/one_special 2 3.6]}
  log1p bfloat16 jit: {inputs: ukukrafv, cases: 44, ulps: [0, 3]}
  log1p complex128 jit: {inputs: znsdlboj, cases: 44, ulps: [0.56, 920]}
  log1p complex64 jit: {inputs: ebnfhkou, cases: 44, machine: mawc, ulps: [1, 1900], wrong infinity: [medium/specials 5, small/specials 5]}
  log1p float16 jit: {inputs: flllntcu, cases: 44, ulps: [0, 0]}
  log1p float32 const: {inputs: ltvyahfh, cases: 45, ulps: [0.56, 0.74]}
  log1p float32 donate: {inputs: oehypvrs, cases: 45, ulps: [1, 16]}
  log1p float32 eager: {inputs: edcrjahn, cases: 45, ulps: [0.98, 12]}
  log1p float32 grad: {inputs: gthqflxg, cases: 45, ulps: [1, 1.5]}
  log1p float32 grad+vmap: {inputs: lwuctyxe, cases: 45, ulps: [1, 1.5]}
  log1p float32 jit: {inputs: utvdloza, cases: 45, ulps: [0.72, 16]}
  log1p float32 layout: {inputs: zbkvuvth, cases: 44, ulps: [1.2, 16]}
  log1p float32 sharded: {inputs: quirltcz, cases: 45, ulps: [1, 15]}
  log1p float32 vmap: {inputs: jlslrbho, cases: 45, ulps: [0.87, 15]}
  log1p float64 jit: {inputs: lxjgjpzi, cases: 44, machine: mawc, ulps: [0, 2.5], inaccurate: [edge/ordinary 8 4.9, large/one_special 370 7.8, long/one_sign 21 6.6, long/one_special 6 3.4, long/ordinary 1 2, medium/breakpoints 1 1.6, medium/dense_sweep 27 7.2, medium/log_uniform 1 1.9, medium/moderate_magnitudes 1 3, medium/one_special 25 7.2, medium/ordinary 8 4.7, scalar/ordinary 1 7.5, tile/ordinary 2 2.7]}
  log2 bfloat16 jit: {inputs: maponbgg, cases: 44, ulps: [1.6, 1.8]}
  log2 complex128 jit: {inputs: nllupfyn, cases: 44, machine: mawc, ulps: [1.6, 180], inaccurate: [edge/small_integers 3 9.4e13, long/ordinary 11 9.4e13, medium/breakpoints 6 9.4e13, medium/landmarks 3 9.4e13, medium/random_bits 1 9.4e13]}
  log2 complex64 jit: {inputs: ojqvrdag, cases: 44, machine: mawc, ulps: [1.4, 2.7], wrong NaN: [medium/breakpoints 24, medium/log_uniform 3, medium/specials 5]}
  log2 float16 jit: {inputs: vbtdyqvg, cases: 44, ulps: [1.4, 1.6]}
  log2 float32 const: {inputs: uysfelym, cases: 44, machine: mawc, ulps: [1.2, 1.4], inaccurate: [medium/breakpoints 228 1e4, medium/landmarks 16 1.9e5, medium/log_uniform 77 1.9e5, medium/random_bits 5 1.9e5, medium/specials 91 4000, small/specials 1 4000]}
  log2 float32 donate: {inputs: shodbsvn, cases: 44, ulps: [1.3, 2.1]}
  log2 float32 eager: {inputs: xfuvcggq, cases: 44, ulps: [1.4, 2.1]}
  log2 float32 grad: {inputs: qjabzkld, cases: 44, ulps: [0.72, 1.5]}
  log2 float32 grad+vmap: {inputs: cpphfiwu, cases: 44, ulps: [1.1, 1.6]}
  log2 float32 jit: {inputs: fnvzztza, cases: 44, ulps: [1.3, 2]}
  log2 float32 layout: {inputs: isumoezl, cases: 44, ulps: [1.3, 1.9]}
  log2 float32 sharded: {inputs: iqrmteda, cases: 44, ulps: [1.4, 2.2]}
  log2 float32 vmap: {inputs: gzcmewmm, cases: 44, ulps: [1.4, 2.2]}
  log2 float64 jit: {inputs: vrxqkzlm, cases: 44, ulps: [1.2, 1.3]}
  log_ndtr float32 const: {inputs: wdkjncos, cases: 44, machine: mawc, ulps: [2.1, 7.2], wrong infinity: [medium/landmarks 16, medium/log_uniform 1], inaccurate: [edge/one_special 10 5.2e4, edge/ordinary 6 770, large/one_special 7 3.4, long/one_special 825 5.5e4, long/ordinary 868 5.9e4, many_axes/ordinary 7 4, many_axes/ramp 8 2.4e4, medium/breakpoints 160 4.2e4, medium/dense_sweep 117 470, medium/halves 10 2.4e4, medium/landmarks 33 1.5e4, medium/large_mean 572 10, medium/log_uniform 2 4.6, medium/moderate_magnitudes 9 96, medium/one_special 9 12, medium/ordinary 5 3.4, medium/ramp 8 2.4e4, medium/random_bits 2 170, medium/whole_domain 20 4.2e4, small/one_special 4 13, small/ordinary 29 1.5e4]}
  log_ndtr float32 donate: {inputs: wxhnhwjm, cases: 45, machine: mawc, witnesses: [rgbon], ulps: [1.6, 11], wrong infinity: [medium/landmarks 51, medium/log_uniform 1, witness-rgbon 1], inaccurate: [edge/small_integers 10 2.4e4, large/one_special 946 3700, large/small_integers 24207 2.4e4, long/one_sign 336 5.5e4, long/one_special 105 4.6e4, long/small_integers 100 350, many_axes/ordinary 1265 6.4e4, many_axes/ramp 8 2.4e4, medium/breakpoints 783 6.2e4, medium/halves 447 350, medium/landmarks 127 2.4e4, medium/log_uniform 9 5100, medium/moderate_magnitudes 45 5.2e4, medium/one_magnitude 13 1.5e4, medium/one_special 29 37, medium/ordinary 41 220, medium/ramp 8 2.4e4, medium/random_bits 11 2500, medium/small_integers 614 350, medium/whole_domain 109 1.4e4, small/ordinary 6 3400, small/ties 11 33, tile/small_integers 7267 350]}
  log_ndtr float32 eager: {inputs: pmpqkpnh, cases: 44, machine: mawc, ulps: [2.1, 7.6], wrong infinity: [medium/landmarks 10], inaccurate: [edge/one_special 3 1400, edge/ordinary 2 210, large/small_integers 20190 350, long/one_special 43 210, long/ordinary 916 5.6e4, long/small_integers 965 350, many_axes/ordinary 852 6e4, many_axes/ramp 8 2.4e4, medium/breakpoints 35 15, medium/dense_sweep 50 1.1e4, medium/halves 102 350, medium/landmarks 27 1.8e4, medium/log_uniform 2 5.3, medium/moderate_magnitudes 4 52, medium/one_sign 323 6.2e4, medium/one_special 5 2.4, medium/ordinary 5 6.8, medium/ramp 8 2.4e4, medium/random_bits 2 3300, medium/sparse 1 2.6, medium/whole_domain 17 1.5e4, small/log_uniform 2 49, small/ordinary 3 17, small/small_integers 63 350, tile/ordinary 5990 6.3e4]}
  log_ndtr float32 grad: {inputs: zajnnjuz, cases: 45, machine: mawc, witnesses: [tmcyj], ulps: [3.7, 380], wrong NaN: [medium/landmarks 11, medium/random_bits 1], inaccurate: [long/one_sign 1949 8.6, medium/landmarks 130 2.1e4, medium/log_uniform 46 2.1e4, medium/moderate_magnitudes 97 1.1e7, medium/one_magnitude 231 3.6e4, medium/random_bits 60 2.4e4, medium/whole_domain 70 6.8, small/log_uniform 5 2.4e4, witness-tmcyj 1 1.4]}
  log_ndtr float32 grad+vmap: {inputs: sgqfaisl, cases: 45, machine: mawc, witnesses: [bycmj], ulps: [7.2, 380], wrong NaN: [medium/before_overflow 2895, medium/landmarks 163, medium/log_uniform 4, medium/random_bits 6, small/log_uniform 1, witness-bycmj 4], inaccurate: [many_axes/ordinary 2 1.2, medium/before_overflow 3628 3.4e4, medium/halves 2498 57, medium/landmarks 2061 9.8e6, medium/large_mean 348 1.7, medium/log_uniform 720 1.3e7, medium/moderate_magnitudes 1381 1.1e7, medium/one_magnitude 3355 1000, medium/one_sign 3238 10, medium/random_bits 838 1.3e7, medium/whole_domain 1159 11, small/log_uniform 34 3.1e4, witness-bycmj 54 3.1e4]}
  log_ndtr float32 jit: {inputs: zdlnxeny, cases: 45, machine: mawc, witnesses: [qaori], ulps: [2.4, 9.1], wrong infinity: [medium/before_overflow 211, medium/landmarks 9, medium/random_bits 1, small/log_uniform 1], inaccurate: [edge/one_special 2 30, edge/ordinary 85 6.1e4, edge/small_integers 100 2.4e4, large/one_special 12098 6.3e4, large/small_integers 19410 2.4e4, long/ordinary 33 52, many_axes/ordinary 23 30, many_axes/ramp 8 2.4e4, medium/breakpoints 131 5.9e4, medium/dense_sweep 110 3.4e4, medium/halves 40 2.4e4, medium/landmarks 21 1.5e4, medium/log_uniform 1 1.6, medium/moderate_magnitudes 5 3400, medium/one_special 3 3.4, medium/ordinary 81 4.5e4, medium/ramp 8 2.4e4, medium/random_bits 1 28, medium/ties 235 59, medium/whole_domain 15 760, small/one_special 3 3.2, small/small_integers 10 350, tile/ordinary 1 6.1, witness-qaori 1 350]}
  log_ndtr float32 layout: {inputs: pgftojwl, cases: 44, machine: mawc, ulps: [2.1, 7.3], wrong infinity: [medium/landmarks 11, medium/log_uniform 1], inaccurate: [edge/one_special 1 3.5, edge/ordinary 14 7600, edge/small_integers 16 350, large/one_special 13912 6.3e4, long/one_special 342 4.4e4, long/ordinary 278 4.2e4, many_axes/ordinary 74 1.9e4, many_axes/ramp 8 2.4e4, medium/breakpoints 171 6.2e4, medium/dense_sweep 138 3.2e4, medium/halves 97 350, medium/landmarks 32 1.5e4, medium/moderate_magnitudes 6 2900, medium/one_special 9 5, medium/ramp 8 2.4e4, medium/random_bits 2 910, medium/ties 200 2.1, medium/whole_domain 31 1.5e4, scalar/one_special 26 11, scalar/ordinary 401 5e4, scalar/small_integers 684 2.4e4, small/small_integers 5 2.4e4, tile/ordinary 178 250, tile/small_integers 3755 350]}
  log_ndtr float32 sharded: {inputs: ftbhawpl, cases: 44, machine: mawc, ulps: [2.5, 8], wrong infinity: [medium/landmarks 44, medium/log_uniform 4, medium/random_bits 1], inaccurate: [edge/one_special 3 3100, edge/small_integers 3 2.4e4, large/one_special 1259 2100, long/ordinary 279 5.3e4, many_axes/ordinary 292 4.3e4, many_axes/ramp 8 2.4e4, medium/breakpoints 669 5.9e4, medium/halves 32 2.4e4, medium/landmarks 106 1.5e4, medium/log_uniform 5 2.4e4, medium/moderate_magnitudes 35 5.5e4, medium/one_magnitude 4 9.6, medium/one_sign 1423 6.2e4, medium/one_special 25 53, medium/ordinary 38 120, medium/ramp 8 2.4e4, medium/random_bits 5 39, medium/small_integers 519 350, medium/ties 1115 2.8, medium/whole_domain 79 5000, scalar/one_special 27 2.3e4, scalar/ordinary 15 2.6e4, small/ordinary 1 2.4, tile/ordinary 28 97]}
  log_ndtr float32 vmap: {inputs: upymkqdx, cases: 44, machine: mawc, ulps: [2.1, 8.2], wrong infinity: [medium/landmarks 78, medium/log_uniform 1, medium/random_bits 1], inaccurate: [edge/one_special 141 4e4, edge/ordinary 7 5.6, large/one_special 24090 6.3e4, large/small_integers 29240 350, long/one_sign 20361 6.4e4, long/ordinary 6892 6.4e4, many_axes/ordinary 2644 6.1e4, many_axes/ramp 8 2.4e4, medium/breakpoints 1014 6.2e4, medium/dense_sweep 307 6.1e4, medium/halves 634 350, medium/landmarks 148 2.9e4, medium/log_uniform 9 1.3e4, medium/moderate_magnitudes 69 4e4, medium/one_magnitude 832 6.2e4, medium/one_special 45 20, medium/ordinary 37 36, medium/ramp 8 2.4e4, medium/random_bits 8 570, medium/whole_domain 117 2.9e4, small/log_uniform 1 1.1, small/one_special 38 8900, small/ordinary 40 4.7e4, tile/ordinary 678 980]}
  log_ndtr float64 jit: {inputs: kpntfizu, cases: 44, machine: mawc, ulps: [2, 7], wrong infinity: [medium/landmarks 22, medium/log_uniform 1], inaccurate: [long/one_special 26 28, long/ordinary 422 1.2e12, many_axes/ramp 6 2.7e13, medium/breakpoints 1024 2.7e13, medium/dense_sweep 403 450, medium/halves 134 2.7e13, medium/landmarks 176 1.8e9, medium/large_mean 2006 420, medium/log_uniform 1 380, medium/moderate_magnitudes 25 6.8e9, medium/one_magnitude 626 9e8, medium/one_sign 591 720, medium/ramp 6 2.7e13, medium/whole_domain 57 4.4e12, scalar/ordinary 1 1.9, small/ordinary 171 4.5e11, small/ties 294 3.3]}
  log_sigmoid bfloat16 jit: {inputs: zpbyovqg, cases: 44, ulps: [0.83, 3.3]}
  log_sigmoid float16 jit: {inputs: qgigwtnf, cases: 44, ulps: [0.91, 1.3]}
  log_sigmoid float32 const: {inputs: sbueqswu, cases: 44, ulps: [0.96, 9.8]}
  log_sigmoid float32 donate: {inputs: wlxrxquo, cases: 44, ulps: [1.1, 16]}
  log_sigmoid float32 eager: {inputs: mnfqhozd, cases: 44, ulps: [0.9, 12]}
  log_sigmoid float32 grad: {inputs: qbxayzwk, cases: 44, ulps: [1.8, 8.3]}
  log_sigmoid float32 grad+vmap: {inputs: dzxrfakl, cases: 44, ulps: [2.8, 8.3]}
  log_sigmoid float32 jit: {inputs: qslztvyy, cases: 44, ulps: [0.88, 9.8]}
  log_sigmoid float32 layout: {inputs: jctoecng, cases: 44, ulps: [1.1, 11]}
  log_sigmoid float32 sharded: {inputs: opgzzlfq, cases: 44, ulps: [1.6, 16]}
  log_sigmoid float32 vmap: {inputs: qxawmhoe, cases: 44, ulps: [1.1, 9.8]}
  log_sigmoid float64 jit: {inputs: wyjkumeb, cases: 44, ulps: [1, 12]}
  log_softmax bfloat16 jit: {inputs: uogpxgzw, cases: 44, ulps: [0, 1.1]}
  log_softmax float16 jit: {inputs: vdtrpcyk, cases: 44, ulps: [0, 1.4]}
  log_softmax float32 const: {inputs: ozeigrot, cases: 44, ulps: [0.33, 1.2]}
  log_softmax float32 donate: {inputs: wfwslece, cases: 44, ulps: [0.04, 1.8]}
  log_softmax float32 eager: {inputs: yrgzbuyl, cases: 44, ulps: [0.29, 1.6]}
  log_softmax float32 grad: {inputs: nqecprub, cases: 44, ulps: [0.48, 470]}
  log_softmax float32 grad+vmap: {inputs: lplhtqgc, cases: 44, ulps: [0.87, 160]}
  log_softmax float32 jit: {inputs: ltfnmnyi, cases: 44, ulps: [0, 0.98]}
  log_softmax float32 layout: {inputs: rfbinwex, cases: 44, ulps: [0.61, 1.7]}
  log_softmax float32 sharded: {inputs: tbhrzmje, cases: 44, ulps: [0.57, 1.8]}
  log_softmax float32 vmap: {inputs: fstgpxdw, cases: 44, ulps: [0.09, 1.7]}
  log_softmax float64 jit: {inputs: ckmfwemc, cases: 44, ulps: [0.27, 1.2]}
  logaddexp bfloat16 jit: {inputs: ivdlqcpu, cases: 44, ulps: [0.62, 13]}
  logaddexp float16 jit: {inputs: uikxdqti, cases: 44, ulps: [0.91, 53]}
  logaddexp float32 const: {inputs: aqfezfai, cases: 44, ulps: [0.61, 140]}
  logaddexp float32 donate: {inputs: iwainjao, cases: 44, ulps: [0.8, 3800]}
  logaddexp float32 eager: {inputs: egdnbhbs, cases: 44, ulps: [0.7, 3600]}
  logaddexp float32 grad: {inputs: clvgsmud, cases: 45, machine: mawc, witnesses: [wgcaz], ulps: [1.5, 270], inaccurate: [small/log_uniform 1 170, witness-wgcaz 1 1.8e4]}
  logaddexp float32 grad+vmap: {inputs: scaqmwhb, cases: 44, machine: mawc, ulps: [3.9, 64], inaccurate: [small/log_uniform 118 2.1e4]}
  logaddexp float32 hessian: {inputs: vurjphna, cases: 44, elements: 12706, machine: mawc, ulps: [2.3, 83], inaccurate: [edge/ordinary 14 3100, many_axes/ordinary 168 2600], excused: [many_axes/ramp 1, medium/landmarks 22, medium/log_uniform 2, medium/moderate_magnitudes 2, medium/ramp 14, small/ties 8]}
  logaddexp float32 jit: {inputs: dgohkeni, cases: 44, ulps: [0.7, 1.4e4]}
  logaddexp float32 layout: {inputs: crmwskpo, cases: 44, ulps: [1.4, 2000]}
  logaddexp float32 sharded: {inputs: sclyoodp, cases: 44, ulps: [0.58, 1.2e4]}
  logaddexp float32 vmap: {inputs: pxxxaozi, cases: 44, ulps: [1.1, 7700]}
  logaddexp float64 jit: {inputs: cplzezcx, cases: 44, ulps: [0.96, 4900]}
  logaddexp2 bfloat16 jit: {inputs: xkojxkfr, cases: 44, ulps: [0, 68]}
  logaddexp2 float16 jit: {inputs: ayctezhl, cases: 44, ulps: [1.3, 110]}
  logaddexp2 float32 const: {inputs: mlohlukd, cases: 44, ulps: [0.81, 790]}
  logaddexp2 float32 donate: {inputs: ugluzgqt, cases: 44, ulps: [0.56, 160]}
  logaddexp2 float32 eager: {inputs: nncnnsfm, cases: 44, ulps: [0.52, 3e4]}
  logaddexp2 float32 grad: {inputs: rwhionzs, cases: 45, machine: mawc, witnesses: [gbhck], ulps: [3.4, 2.6e5], inaccurate: [witness-gbhck 1 2.7]}
  logaddexp2 float32 grad+vmap: {inputs: vvdnkuue, cases: 44, ulps: [3, 2100]}
  logaddexp2 float32 jit: {inputs: xgpucbze, cases: 44, ulps: [0.98, 6200]}
  logaddexp2 float32 layout: {inputs: qhvleoju, cases: 44, ulps: [1.5, 1e4]}
  logaddexp2 float32 sharded: {inputs: otikhbku, cases: 44, ulps: [0.56, 490]}
  logaddexp2 float32 vmap: {inputs: rpvvfohx, cases: 44, ulps: [0.81, 3600]}
  logaddexp2 float64 jit: {inputs: xzybrrua, cases: 44, ulps: [0.7, 2.1e4]}
  loggamma bfloat16 jit: {inputs: aitwsvqu, cases: 42, machine: mawc, ulps: [0, 0.5], inaccurate: [edge/small_integers 3 1.2e33, large/small_integers 2 1.2e33, long/small_integers 3 1.2e33, many_axes/ramp 1 1.2e33, medium/near_one 2 1.2e33, medium/ramp 1 1.2e33, medium/small_integers 7 1.2e33, small/small_integers 1 1.2e33, small/specials 2 1.2e33]}
  loggamma complex128 jit: {inputs: qhliqsyn, cases: 40, machine: mawc, ulps: [15, 4.7e6], timeout: [medium/before_overflow, medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, small/log_uniform], inaccurate: [small/specials 1 9.4e13]}
  loggamma complex64 jit: {inputs: scocreky, cases: 44, machine: mawc, ulps: [6, 1.2e5], timeout: [medium/landmarks, medium/log_uniform, medium/moderate_magnitudes, medium/random_bits, medium/specials, scalar/specials, small/log_uniform, tile/small_integers], inaccurate: [small/specials 2 1.7e5]}
  loggamma float16 jit: {inputs: itnglrfs, cases: 42, machine: mawc, ulps: [0, 0.62], inaccurate: [edge/small_integers 14 1.8, long/small_integers 1 1.8, many_axes/ramp 1 1.8, medium/breakpoints 8 1.8, medium/near_one 47 1.8, medium/ramp 1 1.8, medium/small_integers 8 1.8, medium/specials 7 1.8, scalar/small_integers 1 1.8, tile/small_integers 2 1.8]}
  loggamma float32 const: {inputs: qcwdvzoa, cases: 45, machine: mawc, witnesses: [yjvof], ulps: [2.4, 8.9], wrong infinity: [medium/breakpoints 3, medium/log_uniform 11, medium/specials 6, small/log_uniform 3, small/specials 1, witness-yjvof 1], inaccurate: [edge/one_special 4 300, edge/ordinary 6 13, edge/small_integers 4 2.1e37, large/one_special 11 6.5, large/small_integers 27 2.1e37, long/one_sign 7 13, long/small_integers 2 2.1e37, many_axes/ramp 2 2.1e37, medium/breakpoints 55 2.1e37, medium/dense_sweep 51 120, medium/halves 39 2.1e37, medium/landmarks 6 15, medium/log_uniform 2 1.7, medium/moderate_magnitudes 2 3, medium/near_one 221 6900, medium/one_sign 10 4.4, medium/one_special 37 23, medium/ordinary 18 27, medium/ramp 2 2.1e37, medium/random_bits 1 2.9, medium/small_integers 18 2.1e37, medium/sparse 2 40, medium/specials 23 2.1e37, medium/whole_domain 4 21, scalar/small_integers 1 2.1e37, small/one_special 5 17, small/ordinary 7 7.6, small/small_integers 7 2.1e37, small/specials 3 2.1e37, tile/ordinary 66 56, tile/small_integers 70 2.1e37]}
  loggamma float32 donate: {inputs: gmlrohpe, cases: 44, machine: mawc, ulps: [6.5, 8.2], inaccurate: [edge/one_special 3 8, edge/ordinary 4 50, edge/small_integers 4 2.1e37, large/one_special 9 12, large/small_integers 12 2.1e37, long/one_sign 1 1.8, long/one_special 5 7.5, long/ordinary 3 34, long/small_integers 1 2.1e37, many_axes/ordinary 1 1.7, many_axes/ramp 1 2.1e37, medium/breakpoints 100 2.1e37, medium/dense_sweep 5 720, medium/halves 30 2.1e37, medium/landmarks 4 11, medium/log_uniform 1 2.3, medium/moderate_magnitudes 5 8.3, medium/near_one 221 7400, medium/one_sign 12 3.8, medium/one_special 45 38, medium/ramp 1 2.1e37, medium/small_integers 15 2.1e37, medium/specials 8 2.1e37, medium/whole_domain 2 2.9, small/one_special 4 7.1, small/ordinary 5 11, small/small_integers 14 2.1e37, small/specials 1 2.1e37, tile/ordinary 65 13, tile/small_integers 44 2.1e37]}
  loggamma float32 eager: {inputs: rilhvheo, cases: 44, machine: mawc, ulps: [3.1, 16], inaccurate: [edge/ordinary 5 12, edge/small_integers 8 2.1e37, large/small_integers 1 2.1e37, long/one_sign 15 90, long/one_special 15 35, long/small_integers 13 2.1e37, many_axes/ordinary 1 8.6, many_axes/ramp 1 2.1e37, medium/breakpoints 88 2.1e37, medium/dense_sweep 4 6.9, medium/halves 18 2.1e37, medium/moderate_magnitudes 3 5.2, medium/near_one 156 2.1e4, medium/one_sign 3 2, medium/one_special 36 1500, medium/ramp 1 2.1e37, medium/small_integers 33 2.1e37, medium/specials 10 2.1e37, medium/ties 156 2, medium/whole_domain 2 1.9, small/one_special 1 6.5, small/ordinary 7 7, small/small_integers 1 2.1e37, small/specials 1 2.1e37, tile/ordinary 56 75, tile/small_integers 37 2.1e37]}
  loggamma float32 grad: {inputs: txlreanu, cases: 40, ulps: [9.8, 1200]}
  loggamma float32 grad+vmap: {inputs: efjlykfu, cases: 44, ulps: [18, 1.3e4]}
  loggamma float32 jit: {inputs: bkrblsnv, cases: 43, machine: mawc, witnesses: [vbdse], ulps: [3.2, 15], inaccurate: [edge/one_special 2 80, long/one_special 6 4, many_axes/ramp 1 2.1e37, medium/breakpoints 8 7.3e6, medium/dense_sweep 2 11, medium/moderate_magnitudes 1 7.1, medium/near_one 14 2.3e4, medium/one_special 1 3, medium/ordinary 1 1.8, medium/ramp 1 2.1e37, medium/small_integers 3 2.1e37, small/one_special 5 7.9, small/small_integers 6 2.1e37, small/specials 3 2.1e37, tile/small_integers 4 2.1e37, witness-vbdse 1 2.1e37]}
  loggamma float32 layout: {inputs: qjghsxfv, cases: 44, machine: mawc, ulps: [2.3, 16], inaccurate: [edge/one_special 9 13, edge/small_integers 10 2.1e37, empty/ordinary 6 6.5, large/one_special 19 25, large/small_integers 22 2.1e37, long/one_sign 9 210, long/one_special 7 7.8, long/ordinary 3 7.1, long/small_integers 1 2.1e37, many_axes/ordinary 2 14, many_axes/ramp 1 2.1e37, medium/breakpoints 18 2.1e37, medium/dense_sweep 7 17, medium/landmarks 2 2.2, medium/near_one 64 3900, medium/one_magnitude 7 330, medium/one_sign 24 38, medium/one_special 12 81, medium/ordinary 5 88, medium/ramp 1 2.1e37, medium/small_integers 6 2.1e37, medium/sparse 2 2.7, medium/specials 3 2.1e37, scalar/one_special 7 7.7, scalar/ordinary 6 8.8, scalar/small_integers 11 2.1e37, scalar/specials 1 2.1e37, small/one_special 9 10, small/ordinary 1 1.3, small/small_integers 4 2.1e37, tile/ordinary 76 19, tile/small_integers 90 2.1e37]}
  loggamma float32 sharded: {inputs: tknsewbe, cases: 44, machine: mawc, ulps: [3.8, 15], inaccurate: [edge/one_special 6 23, edge/ordinary 1 4.5, edge/small_integers 4 2.1e37, large/one_special 4 16, large/small_integers 5 2.1e37, long/one_sign 3 7.6, long/one_special 2 27, long/small_integers 1 2.1e37, many_axes/ramp 1 2.1e37, medium/breakpoints 20 7.3e6, medium/dense_sweep 5 53, medium/halves 6 2.1e37, medium/landmarks 1 1.2, medium/near_one 62 6500, medium/one_sign 21 48, medium/one_special 15 48, medium/ramp 1 2.1e37, medium/small_integers 4 2.1e37, medium/specials 7 2.1e37, medium/whole_domain 1 6.8, scalar/small_integers 1 2.1e37, small/small_integers 16 2.1e37, small/specials 2 2.1e37, tile/ordinary 61 160, tile/small_integers 96 2.1e37]}
  loggamma float32 vmap: {inputs: fljvzwcp, cases: 44, machine: mawc, ulps: [1.7, 8.7], inaccurate: [edge/one_special 16 47, edge/ordinary 16 38, edge/small_integers 20 2.1e37, large/small_integers 42 2.1e37, long/one_sign 3 3.9, long/ordinary 34 890, long/small_integers 9 2.1e37, many_axes/ordinary 51 61, many_axes/ramp 1 2.1e37, medium/breakpoints 69 2.1e37, medium/dense_sweep 15 40, medium/halves 1 2.8, medium/landmarks 4 11, medium/moderate_magnitudes 2 3.5, medium/near_one 159 7000, medium/one_sign 51 120, medium/one_special 12 22, medium/ordinary 9 45, medium/ramp 1 2.1e37, medium/small_integers 46 2.1e37, medium/specials 5 2.1e37, medium/whole_domain 1 1.3, small/log_uniform 3 6.4, small/small_integers 88 2.1e37, small/specials 19 2.1e37, tile/ordinary 1 7.6, tile/small_integers 7 2.1e37]}
  loggamma float64 jit: {inputs: zwtumbig, cases: 44, machine: mawc, ulps: [2, 14], inaccurate: [edge/one_special 10 13, edge/ordinary 3 15, long/one_special 1 9.3, medium/breakpoints 82 1.7e15, medium/dense_sweep 5 91, medium/landmarks 2 5.1, medium/near_one 180 3.6e5, medium/one_magnitude 1 1.4, medium/one_sign 7 1.9, medium/one_special 33 300, medium/ordinary 27 40, medium/ties 64 13, small/one_special 3 5.4, small/ordinary 4 26, tile/ordinary 18 88]}
  logical_and bfloat16 jit: {inputs: iglnlakl, cases: 44}
  logical_and bool jit: {inputs: mglobyxc, cases: 34}
  logical_and float16 jit: {inputs: yaajjbsj, cases: 44}
  logical_and float32 const: {inputs: ybxbavcm, cases: 44}
  logical_and float32 donate: {inputs: eimkxijv, cases: 44, skipped: [all]}
  logical_and float32 eager: {inputs: wsloonhx, cases: 44}
  logical_and float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_and float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_and float32 jit: {inputs: nelyhaon, cases: 44}
  logical_and float32 layout: {inputs: qouqoqbu, cases: 44}
  logical_and float32 sharded: {inputs: humyokqr, cases: 44}
  logical_and float32 vmap: {inputs: doxjmrul, cases: 44}
  logical_and float64 jit: {inputs: curnttts, cases: 44}
  logical_and int16 jit: {inputs: femqlglb, cases: 33}
  logical_and int32 jit: {inputs: lissxtzz, cases: 33}
  logical_and int64 jit: {inputs: efyjwzuj, cases: 33}
  logical_and int8 jit: {inputs: czoiqukh, cases: 33}
  logical_and uint16 jit: {inputs: hzkmfsbc, cases: 33}
  logical_and uint32 jit: {inputs: cacnagcp, cases: 33}
  logical_and uint64 jit: {inputs: frbetpnk, cases: 33}
  logical_and uint8 jit: {inputs: stzrrjuv, cases: 33}
  logical_not bfloat16 jit: {inputs: gpopwmau, cases: 44}
  logical_not bool jit: {inputs: hyxhfnxn, cases: 34}
  logical_not float16 jit: {inputs: owhcrrcs, cases: 44}
  logical_not float32 const: {inputs: dzswrocc, cases: 44}
  logical_not float32 donate: {inputs: smxdfqix, cases: 44, skipped: [all]}
  logical_not float32 eager: {inputs: uymryowe, cases: 44}
  logical_not float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_not float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_not float32 jit: {inputs: trybbqxk, cases: 44}
  logical_not float32 layout: {inputs: jshinbrh, cases: 44}
  logical_not float32 sharded: {inputs: gwazyonl, cases: 44}
  logical_not float32 vmap: {inputs: miwegbwg, cases: 44}
  logical_not float64 jit: {inputs: qvjkmzkd, cases: 44}
  logical_not int16 jit: {inputs: abjsdlfy, cases: 33}
  logical_not int32 jit: {inputs: iksxiack, cases: 33}
  logical_not int64 jit: {inputs: fggksaaf, cases: 33}
  logical_not int8 jit: {inputs: vxhmukeg, cases: 33}
  logical_not uint16 jit: {inputs: bxkginjj, cases: 33}
  logical_not uint32 jit: {inputs: ucwbqbpf, cases: 33}
  logical_not uint64 jit: {inputs: xkmziuey, cases: 33}
  logical_not uint8 jit: {inputs: kbxdyrcw, cases: 33}
  logical_or bfloat16 jit: {inputs: vrudgyuv, cases: 44}
  logical_or bool jit: {inputs: rrkaclhk, cases: 34}
  logical_or float16 jit: {inputs: cnsxyzhe, cases: 44}
  logical_or float32 const: {inputs: rogudfio, cases: 44}
  logical_or float32 donate: {inputs: otuyddtq, cases: 44, skipped: [all]}
  logical_or float32 eager: {inputs: kfbvuebf, cases: 44}
  logical_or float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_or float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_or float32 jit: {inputs: zyvmwwht, cases: 44}
  logical_or float32 layout: {inputs: cznukmyp, cases: 44}
  logical_or float32 sharded: {inputs: ddwnlrwf, cases: 44}
  logical_or float32 vmap: {inputs: goxdbkyf, cases: 44}
  logical_or float64 jit: {inputs: utpnxlbv, cases: 44}
  logical_or int16 jit: {inputs: hvypdxlf, cases: 33}
  logical_or int32 jit: {inputs: yfunqaye, cases: 33}
  logical_or int64 jit: {inputs: fiptdxkj, cases: 33}
  logical_or int8 jit: {inputs: mblxetst, cases: 33}
  logical_or uint16 jit: {inputs: qdedgfvw, cases: 33}
  logical_or uint32 jit: {inputs: texqhdjw, cases: 33}
  logical_or uint64 jit: {inputs: sspjoxcd, cases: 33}
  logical_or uint8 jit: {inputs: cradftjf, cases: 33}
  logical_xor bfloat16 jit: {inputs: zzxfvbgn, cases: 44}
  logical_xor bool jit: {inputs: ohgofwli, cases: 33}
  logical_xor float16 jit: {inputs: oylfjbna, cases: 44}
  logical_xor float32 const: {inputs: hpgojxls, cases: 44}
  logical_xor float32 donate: {inputs: lrubctlr, cases: 44, skipped: [all]}
  logical_xor float32 eager: {inputs: wmwkhebx, cases: 44}
  logical_xor float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_xor float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  logical_xor float32 jit: {inputs: ykjclfaq, cases: 44}
  logical_xor float32 layout: {inputs: zjnmsakl, cases: 44}
  logical_xor float32 sharded: {inputs: rbkhdphv, cases: 44}
  logical_xor float32 vmap: {inputs: ygnnkfgq, cases: 44}
  logical_xor float64 jit: {inputs: scvklmzi, cases: 44}
  logical_xor int16 jit: {inputs: nizeweby, cases: 33}
  logical_xor int32 jit: {inputs: lqlgivnm, cases: 33}
  logical_xor int64 jit: {inputs: unhxjqfe, cases: 33}
  logical_xor int8 jit: {inputs: zbdsqaty, cases: 33}
  logical_xor uint16 jit: {inputs: voaghssc, cases: 33}
  logical_xor uint32 jit: {inputs: coxfibdy, cases: 33}
  logical_xor uint64 jit: {inputs: indkyidq, cases: 33}
  logical_xor uint8 jit: {inputs: blivkgsh, cases: 33}
  logistic_cdf float32 grad: {inputs: ysxhyljr, cases: 44, machine: mawc, ulps: [2.1, 300], inaccurate: [long/one_special 5 1400, long/ordinary 2 450, many_axes/ordinary 3 1100, medium/before_overflow 45 1800, medium/breakpoints 1 40, medium/large_mean 7 550, medium/moderate_magnitudes 8 1200, medium/ordinary 41 1800, medium/random_bits 3 1500, medium/small_integers 242 1800, medium/sparse 10 1500, medium/ties 49 1.1, medium/whole_domain 1 850, small/ordinary 3 2000, tile/ordinary 5 1100]}
  logistic_cdf float32 jit: {inputs: xdlmdbjq, cases: 44, ulps: [1.1, 110]}
  logistic_isf float32 grad: {inputs: eyhnorsb, cases: 44, ulps: [0, 8.6]}
  logistic_isf float32 jit: {inputs: cisftcnp, cases: 44, ulps: [1.2, 1000]}
  logistic_logpdf float32 grad: {inputs: xleeepmc, cases: 44, ulps: [3.1, 5000]}
  logistic_logpdf float32 jit: {inputs: zpmrvpdq, cases: 44, ulps: [0.92, 1800]}
  logistic_pdf float32 grad: {inputs: wugegihf, cases: 44, ulps: [3.4, 2100]}
  logistic_pdf float32 jit: {inputs: dfbssqqz, cases: 44, ulps: [9.1, 120]}
  logistic_ppf float32 grad: {inputs: jarbkpcc, cases: 44, ulps: [0, 2.6]}
  logistic_ppf float32 jit: {inputs: steswqpu, cases: 44, ulps: [3.1, 520]}
  logistic_sf float32 grad: {inputs: ykokgiqr, cases: 44, machine: mawc, ulps: [1.6, 1900], inaccurate: [large/one_special 2 10, large/small_integers 1 940, long/one_special 1 30, medium/breakpoints 1 650, medium/dense_sweep 10 33, medium/moderate_magnitudes 1 760, medium/whole_domain 1 9.5, small/specials 2 1300, tile/ordinary 42 1400]}
  logistic_sf float32 jit: {inputs: zsthchdu, cases: 44, ulps: [4.8, 80]}
  logit bfloat16 jit: {inputs: zjeyuter, cases: 44, machine: mawc, ulps: [0, 4], inaccurate: [edge/one_special 2 1.3, edge/ordinary 2 2.7, large/one_special 998 14, long/one_special 119 14, long/ordinary 58 14, many_axes/ordinary 13 14, medium/breakpoints 87 7.8, medium/dense_sweep 3 14, medium/moderate_magnitudes 2 14, medium/one_sign 55 14, medium/one_special 13 14, medium/ordinary 15 7.8, medium/random_bits 1 1.8]}
  logit float16 jit: {inputs: tvgfcbzd, cases: 44, machine: mawc, ulps: [0, 2.6], inaccurate: [large/one_special 1116 110, long/one_sign 103 58, long/one_special 12 18, many_axes/ordinary 14 13, medium/breakpoints 18 28, medium/dense_sweep 1 1.4, medium/moderate_magnitudes 2 4, medium/one_sign 17 5.1, medium/whole_domain 2 6.2, small/log_uniform 2 1.6, small/one_special 2 2, small/ordinary 15 6.9, small/ties 357 2.5]}
  logit float32 const: {inputs: jgsdcerl, cases: 45, machine: mawc, witnesses: [yywmy], ulps: [0.96, 12], inaccurate: [long/one_special 2 11, many_axes/ordinary 1 63, medium/breakpoints 326 1.3e5, medium/landmarks 25 1.3e5, medium/log_uniform 81 1.3e5, medium/one_special 4 96, medium/ordinary 9 7.1, medium/random_bits 4 1.3e5, medium/specials 79 5500, small/specials 2 5500, witness-yywmy 1 9.4e4]}
  logit float32 donate: {inputs: wdovaxaa, cases: 44, machine: mawc, ulps: [0.31, 12], inaccurate: [edge/ordinary 1 1.1, large/one_special 30 28, long/one_special 2 3.6, long/ordinary 10 21, medium/breakpoints 52 6.4e4, medium/dense_sweep 1 2.5, medium/moderate_magnitudes 1 1.4, medium/ordinary 2 6.8, small/one_special 1 1.3, tile/ordinary 56 100]}
  logit float32 eager: {inputs: jmupflfw, cases: 44, machine: mawc, ulps: [0.58, 12], inaccurate: [large/one_special 394 1.6e4, long/one_special 26 14, long/ordinary 1 1.4, many_axes/ordinary 3 6, medium/breakpoints 178 1.3e5, medium/dense_sweep 1 1.1, medium/one_special 8 3.9, medium/ordinary 1 1.4, tile/ordinary 10 82]}
  logit float32 grad: {inputs: ykecloxt, cases: 44, ulps: [1.2, 2]}
  logit float32 grad+vmap: {inputs: zgujcbsn, cases: 44, ulps: [1.1, 1.9]}
  logit float32 jit: {inputs: poneefgo, cases: 45, machine: mawc, witnesses: [ruemb], ulps: [1.5, 6.3], inaccurate: [long/one_special 5 7.6, long/ordinary 2 6.9, many_axes/ordinary 8 10, medium/breakpoints 288 1.3e5, medium/dense_sweep 19 27, medium/moderate_magnitudes 1 1.6, medium/ordinary 1 17, medium/random_bits 1 7.1, small/one_special 3 14, small/ordinary 2 1.1, witness-ruemb 1 170]}
  logit float32 layout: {inputs: fusyfovp, cases: 44, machine: mawc, ulps: [1, 14], inaccurate: [edge/one_special 4 7.8, edge/ordinary 4 4.4, empty/ordinary 21 55, long/one_sign 22 510, long/one_special 5 5.1, many_axes/ordinary 2 2.1, medium/breakpoints 224 1.3e5, medium/moderate_magnitudes 1 4.1, medium/one_sign 32 11, medium/one_special 7 6.5, medium/ordinary 8 3.9, scalar/one_special 63 120, scalar/ordinary 6 9.4, small/one_special 2 3, tile/ordinary 146 110]}
  logit float32 sharded: {inputs: gflkwboz, cases: 44, machine: mawc, ulps: [0.7, 13], inaccurate: [empty/ordinary 39 20, large/one_special 344 1000, long/one_special 1 1.2, many_axes/ordinary 9 3.6, medium/breakpoints 17 4000, medium/moderate_magnitudes 1 4.8, medium/one_special 4 16, scalar/one_special 20 21]}
  logit float32 vmap: {inputs: ngmapbrj, cases: 44, machine: mawc, ulps: [0.66, 11], inaccurate: [edge/one_special 2 9.2, large/one_special 574 980, long/one_special 18 26, long/ordinary 20 97, medium/breakpoints 47 1.3e5, medium/dense_sweep 1 1.5, medium/one_special 1 3.7, medium/ordinary 8 3.4, medium/whole_domain 1 1.1, small/ordinary 3 71, tile/ordinary 140 180]}
  logit float64 jit: {inputs: spyyzuiu, cases: 44, machine: mawc, ulps: [0.57, 6.7], inaccurate: [large/one_special 28 180, long/one_special 4 18, long/ordinary 7 11, many_axes/ordinary 5 25, medium/breakpoints 117 8.5e12, medium/one_special 2 1.9]}
  logmeanexp float32 grad: {inputs: lihjarbh, cases: 44, ulps: [0.07, 3.5]}
  logmeanexp float32 jit: {inputs: ihwhzvoi, cases: 44, ulps: [0.62, 20]}
  logspace float32 grad: {inputs: fseljrzw, cases: 44, ulps: [5.2, 88]}
  logspace float32 jit: {inputs: dorgcnhp, cases: 44, ulps: [0.83, 97]}
  logsumexp bfloat16 jit: {inputs: qtpovskl, cases: 44, ulps: [0, 0.82]}
  logsumexp float16 jit: {inputs: kiuayeos, cases: 44, ulps: [0, 1.5]}
  logsumexp float32 const: {inputs: cskrirgd, cases: 44, ulps: [0, 4.5]}
  logsumexp float32 donate: {inputs: whgqtlzu, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, many_axes, medium, scalar, small]}
  logsumexp float32 eager: {inputs: trxettpd, cases: 44, ulps: [0, 5.4]}
  logsumexp float32 grad: {inputs: feknawpv, cases: 44, ulps: [0.41, 2.6]}
  logsumexp float32 grad+vmap: {inputs: bzarafly, cases: 44, ulps: [0, 40]}
  logsumexp float32 hessian: {inputs: xmkntlee, cases: 44, elements: 11823, ulps: [0.42, 36], excused: [long/one_special 173, medium/landmarks 1, medium/large_mean 296, medium/moderate_magnitudes 3, medium/one_special 45, medium/ramp 23, medium/whole_domain 30]}
  logsumexp float32 jit: {inputs: cnapdysc, cases: 44, ulps: [0, 1.1]}
  logsumexp float32 layout: {inputs: tgdftumw, cases: 44, ulps: [0, 1]}
  logsumexp float32 sharded: {inputs: riqcxhys, cases: 44, ulps: [0, 0.76]}
  logsumexp float32 vmap: {inputs: krkgesti, cases: 44, ulps: [0, 1.6]}
  logsumexp float64 jit: {inputs: dqeskucz, cases: 44, ulps: [0, 13]}
  lstm_cell bfloat16 jit: {inputs: svloskia, cases: 44, ulps: [1.3, 2.6]}
  lstm_cell float16 jit: {inputs: gvpuhhfs, cases: 44, ulps: [1, 2.9]}
  lstm_cell float32 const: {inputs: saaqtsiv, cases: 44, ulps: [2.9, 39]}
  lstm_cell float32 donate: {inputs: zutdleqy, cases: 44, ulps: [2.2, 26]}
  lstm_cell float32 eager: {inputs: enfsrkbd, cases: 44, ulps: [2.5, 82]}
  lstm_cell float32 grad: {inputs: nnoywsrq, cases: 44, machine: mawc, ulps: [2.4, 55], inaccurate: [edge/small_integers 2 100, large/one_special 333 3200, large/small_integers 1874 2200, long/small_integers 3 1.3, small/ordinary 3 1900]}
  lstm_cell float32 grad+vmap: {inputs: sagmsclg, cases: 45, machine: mawc, witnesses: [evlcb], ulps: [2.4, 20], inaccurate: [edge/small_integers 10 3000, large/small_integers 4 3.8, many_axes/ramp 1 110, medium/small_integers 3 13, small/specials 8 4.4, tile/small_integers 3559 990, witness-evlcb 168 4000]}
  lstm_cell float32 jit: {inputs: nshnblps, cases: 44, ulps: [2.1, 75]}
  lstm_cell float32 layout: {inputs: bgaxancf, cases: 44, ulps: [1.9, 120]}
  lstm_cell float32 sharded: {inputs: mwmosxed, cases: 44, ulps: [2.4, 160]}
  lstm_cell float32 vmap: {inputs: xegopiva, cases: 44, ulps: [2.9, 38]}
  lstm_cell float64 jit: {inputs: hbzknfmp, cases: 44, ulps: [1.9, 29]}
  lstsq complex128 jit: {inputs: dgbqhrhz, cases: 44, ulps: [1.5, 110]}
  lstsq complex64 jit: {inputs: twjolyjf, cases: 42, ulps: [4, 200]}
  lstsq float32 const: {inputs: ismbrmqa, cases: 44, ulps: [1.8, 110]}
  lstsq float32 donate: {inputs: ujrysura, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  lstsq float32 eager: {inputs: oelwktmg, cases: 44, ulps: [3.7, 240]}
  lstsq float32 grad: {inputs: umkcdqpp, imports: pirttuzr, cases: 46, elements: 9426, machine: xbpv, witnesses: [evduh, oqfug], ulps: [3.5, 3500], wrong NaN: [witness-evduh 2], inaccurate: [witness-oqfug 1 1], excused: [long/ordinary 390]}
  lstsq float32 grad+vmap: {inputs: rlyzasuz, imports: pirttuzr, cases: 44, elements: 30976, machine: xbpv, ulps: [11, 580], wrong NaN: [small/log_uniform 36], inaccurate: [small/log_uniform 5 31, small/specials 6 7.1]}
  lstsq float32 jit: {inputs: cgphecbk, cases: 44, ulps: [3.8, 88]}
  lstsq float32 layout: {inputs: zbcjhalj, cases: 44, ulps: [3.5, 56]}
  lstsq float32 sharded: {inputs: efzegzgt, cases: 44, ulps: [4.4, 390]}
  lstsq float32 vmap: {inputs: heotzdrz, cases: 44, ulps: [5, 72]}
  lstsq float64 jit: {inputs: dgykgnlt, cases: 44, ulps: [1, 64]}
  lu complex128 jit: {inputs: ypxlcsfv, cases: 44, ulps: [0, 0]}
  lu complex64 jit: {inputs: ivesaawp, cases: 44, ulps: [0.96, 77]}
  lu float32 const: {inputs: nyirpifa, cases: 44, ulps: [0.5, 8.2]}
  lu float32 donate: {inputs: dkvdcmsh, cases: 44, ulps: [0.32, 12]}
  lu float32 eager: {inputs: eksnaomr, cases: 44, ulps: [0.5, 16]}
  lu float32 grad: {inputs: vuemqplh, cases: 44, skipped: [all]}
  lu float32 grad+vmap: {inputs: kjijpxcs, cases: 44, skipped: [all]}
  lu float32 jit: {inputs: emdvrmdu, cases: 44, ulps: [0.51, 31]}
  lu float32 layout: {inputs: smyvzimj, cases: 44, ulps: [0.6, 16]}
  lu float32 sharded: {inputs: ofxtmmim, cases: 44, ulps: [0.47, 22]}
  lu float32 vmap: {inputs: xxmhcnmq, cases: 44, ulps: [0.59, 31]}
  lu float64 jit: {inputs: tiypvhsy, cases: 44, ulps: [0, 0]}
  lu_solve float32 grad: {inputs: cevladuk, cases: 44, ulps: [2.4, 130]}
  lu_solve float32 jit: {inputs: edrbsjnf, cases: 43, ulps: [3.6, 170]}
  map bfloat16 jit: {inputs: mjpxnvqd, cases: 44, ulps: [0, 0], error: [empty]}
  map complex128 jit: {inputs: vhnvtxmc, cases: 44, ulps: [0.05, 0.99]}
  map complex64 jit: {inputs: rbmeeneq, cases: 44, ulps: [0.13, 0.96]}
  map float16 jit: {inputs: gcybosne, cases: 44, ulps: [0, 0]}
  map float32 const: {inputs: jgtekilb, cases: 44, ulps: [0, 0]}
  map float32 donate: {inputs: vkdraxti, cases: 44, ulps: [0, 0], error: [empty]}
  map float32 eager: {inputs: tomcsphw, cases: 44, ulps: [0, 0]}
  map float32 grad: {inputs: ojykmwrk, cases: 44, ulps: [0, 2]}
  map float32 grad+vmap: {inputs: unyupmdh, cases: 44, ulps: [0, 0.75]}
  map float32 jit: {inputs: lthsrytx, cases: 44, ulps: [0, 0]}
  map float32 layout: {inputs: dvlppgqn, cases: 44, ulps: [0, 2]}
  map float32 sharded: {inputs: qufphquj, cases: 44, ulps: [0, 0]}
  map float32 vmap: {inputs: nczowyku, cases: 44, ulps: [0, 0], error: [empty]}
  map float64 jit: {inputs: kklvjbad, cases: 44, ulps: [0, 0.5]}
  map int16 jit: {inputs: kfiwkees, cases: 33}
  map int32 jit: {inputs: czergfup, cases: 33}
  map int64 jit: {inputs: dlpknasx, cases: 33}
  map int8 jit: {inputs: yahcfvtv, cases: 33}
  map uint16 jit: {inputs: bcitnvjn, cases: 33}
  map uint32 jit: {inputs: olugcihx, cases: 33}
  map uint64 jit: {inputs: cxstnyay, cases: 33}
  map uint8 jit: {inputs: wmlpeatz, cases: 33}
  map_coordinates float32 grad: {inputs: fbtnszwp, cases: 44, ulps: [0, 8.8]}
  map_coordinates float32 jit: {inputs: jcwvrgvn, cases: 44, ulps: [0, 0.56]}
  mask_indices int32 jit: {inputs: ccdaxwlx, cases: 33}
  masked_all float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  masked_all float32 jit: {inputs: tquxxvnq, cases: 44}
  masked_any float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  masked_any float32 jit: {inputs: tnijzcnm, cases: 44}
  masked_attention bfloat16 jit: {inputs: bcefalky, cases: 44, ulps: [0.34, 1], error: [scalar]}
  masked_attention float16 jit: {inputs: tfybhtrs, cases: 44, error: [all]}
  masked_attention float32 const: {inputs: jdphneie, cases: 44, ulps: [0.81, 55]}
  masked_attention float32 donate: {inputs: zdxaqvso, cases: 44, ulps: [0.81, 15]}
  masked_attention float32 eager: {inputs: kqxebihl, cases: 44, ulps: [0.75, 37]}
  masked_attention float32 grad: {inputs: jsccxxom, cases: 44, elements: 6232, ulps: [1.5, 8900], excused: [large/small_integers 17, many_axes/ramp 3, medium/halves 6, medium/landmarks 18, medium/one_sign 35, medium/ordinary 13, medium/specials 9, medium/whole_domain 13, small/specials 3, tile/small_integers 445]}
  masked_attention float32 grad+vmap: {inputs: nnxhorom, cases: 44, ulps: [4.5, 5.2e4]}
  masked_attention float32 jit: {inputs: btkntzqh, cases: 44, ulps: [0.66, 9.5]}
  masked_attention float32 layout: {inputs: jjcrtlug, cases: 44, ulps: [1, 6.8]}
  masked_attention float32 sharded: {inputs: ibzefqht, cases: 44, ulps: [1.4, 17]}
  masked_attention float32 vmap: {inputs: khdfankj, cases: 44, ulps: [0.82, 28]}
  masked_attention float64 jit: {inputs: ibvwmhkn, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [large/small_integers 600 4.2e6, long/one_sign 116 2e6, long/one_special 95 1.6e6, long/ordinary 122 2.1e6, long/small_integers 61 1.9e6, many_axes/ordinary 48 1.3e6, medium/before_overflow 213 1.9e6, medium/breakpoints 200 5.8e7, medium/dense_sweep 192 2.4e6, medium/halves 229 1.7e6, medium/landmarks 246 1.7e6, medium/large_mean 162 2.1e6, medium/log_uniform 201 1.7e6, medium/moderate_magnitudes 252 2e6, medium/near_one 220 2e6, medium/one_magnitude 252 3.5e6, medium/one_sign 252 2.9e6, medium/ordinary 252 2.4e6, medium/ramp 219 3.2e6, medium/random_bits 162 1.7e6, medium/small_integers 248 3.2e6, medium/sparse 6 1.2e6, medium/specials 234 1.2e11, medium/ties 234 3.3e6, medium/whole_domain 127 1.5e6, small/log_uniform 3 5.8e5, small/one_special 3 1.3e6, small/ordinary 6 1.7e6, small/small_integers 3 2.2e5, small/specials 3 6.8e5, small/ties 3 2.1e4, tile/ordinary 1156 4.5e6, tile/small_integers 1156 3.9e6]}
  masked_log_softmax float32 grad: {inputs: ajnskrel, cases: 44, ulps: [0.29, 5700]}
  masked_log_softmax float32 jit: {inputs: cizmhlvw, cases: 44, ulps: [0, 1.2]}
  masked_max float32 grad: {inputs: djxhfxul, cases: 44, ulps: [0, 0]}
  masked_max float32 jit: {inputs: ncoecvmj, cases: 44, ulps: [0, 0]}
  masked_mean float32 grad: {inputs: ofwobrbx, cases: 44, ulps: [0, 1.5]}
  masked_mean float32 jit: {inputs: kmlejngh, cases: 44, ulps: [0.25, 7]}
  masked_min float32 grad: {inputs: waqryfik, cases: 44, ulps: [0, 0]}
  masked_min float32 jit: {inputs: eftevbhs, cases: 44, ulps: [0, 0]}
  masked_prod float32 grad: {inputs: oqiybqqs, cases: 44, machine: mawc, ulps: [0, 3.8], wrong NaN: [small/specials 1]}
  masked_prod float32 jit: {inputs: jzoaodvq, cases: 44, ulps: [0, 2.3]}
  masked_softmax bfloat16 jit: {inputs: lhbvyfii, cases: 44, ulps: [0.12, 1.3]}
  masked_softmax float16 jit: {inputs: fnhymtcs, cases: 44, ulps: [0, 1.7]}
  masked_softmax float32 const: {inputs: pxnnmoon, cases: 44, ulps: [0.43, 1.7]}
  masked_softmax float32 donate: {inputs: mnkfgdhn, cases: 44, ulps: [0.6, 2.5]}
  masked_softmax float32 eager: {inputs: zqkwmzfv, cases: 44, ulps: [0.51, 3.7]}
  masked_softmax float32 grad: {inputs: mxgpqyqe, cases: 44, elements: 258267, ulps: [0, 1700], excused: [edge/one_special 1, large/small_integers 41, many_axes/ramp 267, medium/halves 31, medium/ordinary 565, medium/ties 710, medium/whole_domain 95]}
  masked_softmax float32 grad+vmap: {inputs: ngszuiep, cases: 44, ulps: [0.85, 35]}
  masked_softmax float32 jit: {inputs: cycgarun, cases: 44, ulps: [0.49, 2.5]}
  masked_softmax float32 layout: {inputs: cpkinyem, cases: 44, ulps: [0.74, 2.4]}
  masked_softmax float32 sharded: {inputs: fpsgbdiw, cases: 44, ulps: [0.18, 3.3]}
  masked_softmax float32 vmap: {inputs: istabghh, cases: 44, ulps: [0.6, 3.4]}
  masked_softmax float64 jit: {inputs: llnomqwg, cases: 44, ulps: [0.04, 2.5]}
  masked_sum bfloat16 jit: {inputs: eboddjlv, cases: 44, ulps: [0, 0]}
  masked_sum complex128 jit: {inputs: spykoejj, cases: 44, ulps: [0, 4.8]}
  masked_sum complex64 jit: {inputs: ihbvvyyb, cases: 44, ulps: [0, 2.4]}
  masked_sum float16 jit: {inputs: sjrmjioa, cases: 44, ulps: [0, 0]}
  masked_sum float32 const: {inputs: hnzzxenv, cases: 44, ulps: [0, 2]}
  masked_sum float32 donate: {inputs: sizyovep, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  masked_sum float32 eager: {inputs: gujbgcyu, cases: 44, ulps: [0, 3.1]}
  masked_sum float32 grad: {inputs: nvakuxra, cases: 44, ulps: [0, 1.2]}
  masked_sum float32 grad+vmap: {inputs: dhirnebp, cases: 44, ulps: [0, 2.9]}
  masked_sum float32 jit: {inputs: cbvebpka, cases: 44, ulps: [0, 60]}
  masked_sum float32 layout: {inputs: fnnfssfg, cases: 44, ulps: [0, 9.8]}
  masked_sum float32 sharded: {inputs: hlwrqxhg, cases: 44, ulps: [0, 14]}
  masked_sum float32 vmap: {inputs: gyuehjul, cases: 44, ulps: [0, 2.3]}
  masked_sum float64 jit: {inputs: grjrbhmh, cases: 44, ulps: [0, 1800]}
  masked_sum int16 jit: {inputs: xhgdardh, cases: 33}
  masked_sum int32 jit: {inputs: qyedpyaf, cases: 33}
  masked_sum int64 jit: {inputs: lsozsswc, cases: 33}
  masked_sum int8 jit: {inputs: yhnhtqma, cases: 33}
  masked_sum uint16 jit: {inputs: elwvxits, cases: 33}
  masked_sum uint32 jit: {inputs: tmtvdhxc, cases: 33}
  masked_sum uint64 jit: {inputs: cqwujbnc, cases: 33}
  masked_sum uint8 jit: {inputs: lvpbtwro, cases: 33}
  masked_variance float32 grad: {inputs: lwsjqecx, cases: 44, machine: mawc, ulps: [0.82, 2.8], wrong NaN: [medium/breakpoints 270, medium/landmarks 57, medium/log_uniform 1, small/specials 20]}
  masked_variance float32 jit: {inputs: xvltedkt, cases: 44, ulps: [1.1, 230]}
  matmul bfloat16 jit: {inputs: iypaouik, cases: 44, ulps: [0, 0]}
  matmul complex128 jit: {inputs: fulhffst, cases: 44, ulps: [0.29, 4.3]}
  matmul complex64 jit: {inputs: ykrxoshe, cases: 44, ulps: [0.88, 9.5]}
  matmul float16 jit: {inputs: usknkmlr, cases: 44, ulps: [0, 0.06]}
  matmul float32 const: {inputs: yqdmtoag, cases: 45, ulps: [0.36, 3.2]}
  matmul float32 donate: {inputs: dbasqfvh, cases: 45, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small]}
  matmul float32 eager: {inputs: bojxqmcq, cases: 45, ulps: [0.03, 2]}
  matmul float32 grad: {inputs: itjuqlwu, cases: 45, ulps: [0.55, 3.9]}
  matmul float32 grad+vmap: {inputs: fkzmgxlz, cases: 45, ulps: [0.01, 7]}
  matmul float32 hessian: {inputs: ehsfkgqf, cases: 45, elements: 6276, ulps: [0.34, 1.5]}
  matmul float32 jit: {inputs: vzkpknhj, cases: 45, ulps: [0.01, 2.3]}
  matmul float32 layout: {inputs: ezvypxou, cases: 45, ulps: [0, 1.9]}
  matmul float32 sharded: {inputs: bohiaudb, cases: 45, ulps: [0.39, 2.3]}
  matmul float32 vmap: {inputs: rdplvetk, cases: 45, ulps: [0.02, 2.8]}
  matmul float64 jit: {inputs: hgkztcdi, cases: 44, ulps: [0.2, 3.6]}
  matmul float8_e4m3fn jit: {inputs: nsqxqnvn, cases: 44, ulps: [0, 0.25]}
  matmul float8_e5m2 jit: {inputs: kahocqot, cases: 44, ulps: [0, 0.5]}
  matmul int16 jit: {inputs: ibdkgssa, cases: 33}
  matmul int32 jit: {inputs: corztrbj, cases: 33}
  matmul int64 jit: {inputs: lqcrgvnr, cases: 33}
  matmul int8 jit: {inputs: yoafzqfk, cases: 33}
  matmul uint16 jit: {inputs: hneuehba, cases: 33}
  matmul uint32 jit: {inputs: fhnyqrrs, cases: 33}
  matmul uint64 jit: {inputs: yxwufghk, cases: 33}
  matmul uint8 jit: {inputs: fnxbeiuv, cases: 33}
  matmul_bool bool jit: {inputs: ethogeov, cases: 33}
  matmul_default_precision float32 const: {inputs: rlxxldto, cases: 44, ulps: [0, 1.2]}
  matmul_default_precision float32 donate: {inputs: svkgucdu, cases: 44, ulps: [0, 0.31], skipped: [edge, empty, large, many_axes, medium, tile]}
  matmul_default_precision float32 eager: {inputs: vsjslukm, cases: 44, ulps: [0, 1.1]}
  matmul_default_precision float32 grad: {inputs: fpgqvnst, cases: 44, ulps: [0.26, 3.8]}
  matmul_default_precision float32 grad+vmap: {inputs: qdhaljim, cases: 44, ulps: [0, 3]}
  matmul_default_precision float32 jit: {inputs: vzadzaam, cases: 44, ulps: [0, 0.74]}
  matmul_default_precision float32 layout: {inputs: zdlvutcg, cases: 44, ulps: [0, 1.6]}
  matmul_default_precision float32 sharded: {inputs: gtxedvnx, cases: 44, ulps: [0, 2.5]}
  matmul_default_precision float32 vmap: {inputs: cwnvhesd, cases: 44, ulps: [0, 2.8]}
  matmul_widening bfloat16 jit: {inputs: sxtndydk, cases: 44, ulps: [0, 2.5]}
  matmul_widening float16 jit: {inputs: qcboubfj, cases: 44, ulps: [0, 3.1]}
  matmul_widening float8_e4m3fn jit: {inputs: xlkhpnfs, cases: 44, ulps: [0, 0.83]}
  matmul_widening float8_e5m2 jit: {inputs: jxjjpznv, cases: 44, ulps: [0, 0.87]}
  matmul_widening int16 jit: {inputs: ktknwrzx, cases: 33}
  matmul_widening int8 jit: {inputs: dmrkxdfv, cases: 33}
  matmul_widening uint8 jit: {inputs: vjsueroa, cases: 33}
  matrix_norm float32 grad: {inputs: ukplsaqk, cases: 48, ulps: [0, 9.4]}
  matrix_norm float32 jit: {inputs: tdcmedpe, cases: 48, ulps: [0, 2.4]}
  matrix_power complex128 jit: {inputs: tahgstvm, cases: 44, ulps: [0.71, 3.5]}
  matrix_power complex64 jit: {inputs: lyikdrpu, cases: 44, ulps: [0, 4.3]}
  matrix_power float32 const: {inputs: hjqapgpy, cases: 44, ulps: [4.1, 27]}
  matrix_power float32 donate: {inputs: tsgvhifn, cases: 44, ulps: [0, 34]}
  matrix_power float32 eager: {inputs: bscoprnu, cases: 44, ulps: [3, 23]}
  matrix_power float32 grad: {inputs: pqvolhml, cases: 44, ulps: [1.1, 36]}
  matrix_power float32 grad+vmap: {inputs: ldmyhcgh, cases: 44, ulps: [3, 42]}
  matrix_power float32 jit: {inputs: iixdcsux, cases: 44, ulps: [2.2, 43]}
  matrix_power float32 layout: {inputs: xsluamsk, cases: 44, ulps: [1.7, 35]}
  matrix_power float32 sharded: {inputs: peuzdgkb, cases: 44, ulps: [5.1, 24]}
  matrix_power float32 vmap: {inputs: wrtwckyj, cases: 44, ulps: [2.5, 52]}
  matrix_power float64 jit: {inputs: okeupknd, cases: 44, ulps: [0.89, 4.2]}
  matrix_rank float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  matrix_rank float32 jit: {inputs: mqajtayz, cases: 44}
  matrix_transpose float32 grad: {inputs: edtlwion, cases: 44, ulps: [0, 0]}
  matrix_transpose float32 jit: {inputs: fraphhaj, cases: 44, ulps: [0, 0]}
  matvec bfloat16 jit: {inputs: gzjjujze, cases: 44, ulps: [0, 0]}
  matvec complex128 jit: {inputs: aejdsuuo, cases: 44, ulps: [0.82, 5]}
  matvec complex64 jit: {inputs: lvtuwvmj, cases: 44, ulps: [0.79, 16]}
  matvec float16 jit: {inputs: opwzikkd, cases: 44, ulps: [0, 0]}
  matvec float32 const: {inputs: fjwpldju, cases: 44, ulps: [0, 5.1]}
  matvec float32 donate: {inputs: gpqsngma, cases: 44, ulps: [0, 0], skipped: [edge, large, long, many_axes, medium, small, tile]}
  matvec float32 eager: {inputs: akgcwywd, cases: 44, ulps: [0.27, 7.1]}
  matvec float32 grad: {inputs: eqivvxca, cases: 44, ulps: [0, 10]}
  matvec float32 grad+vmap: {inputs: iceysuhz, cases: 44, ulps: [0, 24]}
  matvec float32 jit: {inputs: nsikaklb, cases: 44, ulps: [0, 3.4]}
  matvec float32 layout: {inputs: jtcolcdv, cases: 44, ulps: [0.09, 3.8]}
  matvec float32 sharded: {inputs: rmabxlvk, cases: 44, ulps: [0, 3.3]}
  matvec float32 vmap: {inputs: ggbpghbr, cases: 44, ulps: [0, 11]}
  matvec float64 jit: {inputs: nrbnproi, cases: 44, ulps: [0, 2]}
  matvec float8_e4m3fn jit: {inputs: ehsnxnjn, cases: 44, ulps: [0, 0]}
  matvec float8_e5m2 jit: {inputs: zauxmghq, cases: 44, ulps: [0, 0.13]}
  matvec int16 jit: {inputs: xycyyhpl, cases: 33}
  matvec int32 jit: {inputs: cjlgvabt, cases: 33}
  matvec int64 jit: {inputs: dcgzhylc, cases: 33}
  matvec int8 jit: {inputs: ysgfjqyp, cases: 33}
  matvec uint16 jit: {inputs: ejhbspoz, cases: 33}
  matvec uint32 jit: {inputs: ltipgahh, cases: 33}
  matvec uint64 jit: {inputs: opwsziek, cases: 33}
  matvec uint8 jit: {inputs: tgogisad, cases: 33}
  max_pool bfloat16 jit: {inputs: smsrvvpc, cases: 44, ulps: [0, 0]}
  max_pool float16 jit: {inputs: uiclycol, cases: 44, ulps: [0, 0]}
  max_pool float32 const: {inputs: hcxujkft, cases: 45, ulps: [0, 0]}
  max_pool float32 donate: {inputs: utbqrvbs, cases: 45, ulps: [0, 0], skipped: [edge, empty, large, many_axes, tile]}
  max_pool float32 eager: {inputs: sqsgjnsn, cases: 45, ulps: [0, 0]}
  max_pool float32 grad: {inputs: bdznqhua, cases: 45, ulps: [0, 0.62]}
  max_pool float32 grad+vmap: {inputs: hmtksrqu, cases: 45, ulps: [0, 0]}
  max_pool float32 jit: {inputs: fxgyqfok, cases: 46, machine: mawc, witnesses: [jvglg], ulps: [0, 0], wrong NaN: [witness-jvglg 1]}
  max_pool float32 layout: {inputs: yckiebqa, cases: 44, ulps: [0, 0]}
  max_pool float32 sharded: {inputs: fdcihzfr, cases: 45, ulps: [0, 0]}
  max_pool float32 vmap: {inputs: deuuwklt, cases: 45, ulps: [0, 0]}
  max_pool float64 jit: {inputs: msqjlyvw, cases: 44, ulps: [0, 0]}
  max_pool_grad bfloat16 jit: {inputs: wabhnpfg, cases: 44, ulps: [0, 1.1]}
  max_pool_grad float16 jit: {inputs: etczpjon, cases: 44, ulps: [0, 0.44]}
  max_pool_grad float32 const: {inputs: ahwxrcdw, cases: 45, ulps: [0, 0.22]}
  max_pool_grad float32 donate: {inputs: wfgrefvp, cases: 45, ulps: [0, 0]}
  max_pool_grad float32 eager: {inputs: hrgutqsm, cases: 45, ulps: [0, 0]}
  max_pool_grad float32 grad: {inputs: vxsggvyz, cases: 45, ulps: [0, 0]}
  max_pool_grad float32 grad+vmap: {inputs: rjbkdpwr, cases: 45, ulps: [0, 0]}
  max_pool_grad float32 jit: {inputs: oncmyovy, cases: 45, ulps: [0, 1]}
  max_pool_grad float32 layout: {inputs: bjfzukgt, cases: 44, ulps: [0, 0]}
  max_pool_grad float32 sharded: {inputs: kwtcmxho, cases: 46, machine: mawc, witnesses: [fkfuz], ulps: [0, 1], inaccurate: [example1 1 5.8e4, witness-fkfuz 1 4.8e4]}
  max_pool_grad float32 vmap: {inputs: tcwtbguc, cases: 45, ulps: [0, 0.81]}
  max_pool_grad float64 jit: {inputs: ahgoejtu, cases: 44, ulps: [0, 0]}
  maximum bfloat16 jit: {inputs: xhyfvggp, cases: 44, ulps: [0, 0]}
  maximum bool jit: {inputs: fmwpnxdy, cases: 33}
  maximum float16 jit: {inputs: dwbdushv, cases: 44, ulps: [0, 0]}
  maximum float32 const: {inputs: pncygmzt, cases: 45, ulps: [0, 0]}
  maximum float32 donate: {inputs: bxvolugq, cases: 45, ulps: [0, 0]}
  maximum float32 eager: {inputs: twkmmuwg, cases: 45, ulps: [0, 0]}
  maximum float32 grad: {inputs: doeuweof, cases: 45, ulps: [0, 0]}
  maximum float32 grad+vmap: {inputs: wpqkagvy, cases: 45, ulps: [0, 0]}
  maximum float32 hessian: {inputs: mydxbrup, cases: 45, elements: 11606, ulps: [0, 0]}
  maximum float32 jit: {inputs: qqwpxcjs, cases: 45, ulps: [0, 0]}
  maximum float32 layout: {inputs: ixsenuhf, cases: 44, ulps: [0, 0]}
  maximum float32 sharded: {inputs: vmedctij, cases: 45, ulps: [0, 0]}
  maximum float32 vmap: {inputs: fokzsmxm, cases: 45, ulps: [0, 0]}
  maximum float64 jit: {inputs: xidswasd, cases: 44, ulps: [0, 0]}
  maximum float8_e4m3fn jit: {inputs: hpslyouk, cases: 44, ulps: [0, 0]}
  maximum float8_e5m2 jit: {inputs: kovrahmb, cases: 44, ulps: [0, 0]}
  maximum int16 jit: {inputs: jrcuwxza, cases: 33}
  maximum int32 jit: {inputs: nimkdwnf, cases: 33}
  maximum int64 jit: {inputs: hrpepopx, cases: 33}
  maximum int8 jit: {inputs: diryszee, cases: 33}
  maximum uint16 jit: {inputs: urvmumgw, cases: 33}
  maximum uint32 jit: {inputs: ymqxwwxn, cases: 33}
  maximum uint64 jit: {inputs: pygsppcu, cases: 33}
  maximum uint8 jit: {inputs: zelcbhhh, cases: 33}
  median bfloat16 jit: {inputs: kmadsnza, cases: 44, ulps: [0, 0]}
  median float16 jit: {inputs: zznilnqj, cases: 44, ulps: [0, 0]}
  median float32 const: {inputs: spfitnpq, cases: 45, ulps: [0, 0]}
  median float32 donate: {inputs: jmkwbfdq, cases: 45, skipped: [all]}
  median float32 eager: {inputs: xsatgbsl, cases: 45, ulps: [0, 2]}
  median float32 grad: {inputs: cfnzzeaa, cases: 45, ulps: [0, 0]}
  median float32 grad+vmap: {inputs: cnawmkvk, cases: 45, ulps: [0, 0]}
  median float32 jit: {inputs: oanvodma, cases: 45, ulps: [0, 0]}
  median float32 layout: {inputs: lpvxfyao, cases: 44, ulps: [0, 0]}
  median float32 sharded: {inputs: pumhkvnu, cases: 45, ulps: [0, 0]}
  median float32 vmap: {inputs: nvjbjtqs, cases: 45, ulps: [0, 1]}
  median float64 jit: {inputs: ynmjmaah, cases: 44, ulps: [0, 0]}
  meshgrid float32 grad: {inputs: tgmysndp, cases: 44, ulps: [0, 0.98]}
  meshgrid float32 jit: {inputs: hczroujr, cases: 44, ulps: [0, 0]}
  minimum bfloat16 jit: {inputs: xifkxbjw, cases: 44, ulps: [0, 0]}
  minimum bool jit: {inputs: kmngneqj, cases: 33}
  minimum float16 jit: {inputs: snwczynl, cases: 44, ulps: [0, 0]}
  minimum float32 const: {inputs: shpzlbvd, cases: 45, ulps: [0, 0]}
  minimum float32 donate: {inputs: bhcbvike, cases: 45, ulps: [0, 0]}
  minimum float32 eager: {inputs: wsllxdrk, cases: 45, ulps: [0, 0]}
  minimum float32 grad: {inputs: djtcfayp, cases: 45, ulps: [0, 2]}
  minimum float32 grad+vmap: {inputs: otwvzvju, cases: 45, ulps: [0, 0]}
  minimum float32 jit: {inputs: xcyrjgok, cases: 45, ulps: [0, 0]}
  minimum float32 layout: {inputs: orrnmvbl, cases: 44, ulps: [0, 0]}
  minimum float32 sharded: {inputs: dcrhbwlf, cases: 45, ulps: [0, 0]}
  minimum float32 vmap: {inputs: emlqmdik, cases: 45, ulps: [0, 0]}
  minimum float64 jit: {inputs: byqtxhnt, cases: 44, ulps: [0, 0]}
  minimum float8_e4m3fn jit: {inputs: nemdiycm, cases: 44, ulps: [0, 0]}
  minimum float8_e5m2 jit: {inputs: lxionfdu, cases: 44, ulps: [0, 0]}
  minimum int16 jit: {inputs: hacnkrye, cases: 33}
  minimum int32 jit: {inputs: iagfpcqu, cases: 33}
  minimum int64 jit: {inputs: ppgcwsoi, cases: 33}
  minimum int8 jit: {inputs: thgrzdjy, cases: 33}
  minimum uint16 jit: {inputs: sljehdpq, cases: 33}
  minimum uint32 jit: {inputs: hvduonxp, cases: 33}
  minimum uint64 jit: {inputs: wqgsdixq, cases: 33}
  minimum uint8 jit: {inputs: bwgcivgd, cases: 33}
  mish bfloat16 jit: {inputs: ylhfbvht, cases: 44, ulps: [1.2, 1.8]}
  mish float16 jit: {inputs: jingkjbb, cases: 44, ulps: [1.1, 7.5]}
  mish float32 const: {inputs: fyqzlhwu, cases: 44, ulps: [1.7, 3.4]}
  mish float32 donate: {inputs: fijztvlj, cases: 44, ulps: [2.6, 4.8]}
  mish float32 eager: {inputs: qrkfbiyp, cases: 44, ulps: [3.2, 4.5]}
  mish float32 grad: {inputs: sxlyqguc, cases: 44, ulps: [11, 2e4]}
  mish float32 grad+vmap: {inputs: nwrhtafr, cases: 44, ulps: [24, 7500]}
  mish float32 jit: {inputs: ircarjfb, cases: 44, ulps: [2.8, 4.6]}
  mish float32 layout: {inputs: vblqlbza, cases: 44, ulps: [2.8, 4.8]}
  mish float32 sharded: {inputs: clageyeb, cases: 44, ulps: [2.6, 4.8]}
  mish float32 vmap: {inputs: dyrkruto, cases: 44, ulps: [2.9, 5]}
  mish float64 jit: {inputs: arbkcjhd, cases: 44, ulps: [2.5, 4.7]}
  mod bfloat16 jit: {inputs: kqqanyzd, cases: 44, elements: 278030, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 69, large/one_special 48504, large/small_integers 38870, long/ordinary 5, long/small_integers 337, many_axes/ordinary 84, medium/before_overflow 5, medium/breakpoints 23, medium/dense_sweep 9, medium/halves 66, medium/landmarks 20, medium/log_uniform 7, medium/moderate_magnitudes 3, medium/one_magnitude 1, medium/one_special 4, medium/ordinary 5, medium/ramp 37, medium/random_bits 18, medium/small_integers 183, medium/sparse 705, medium/specials 194, medium/whole_domain 6, scalar/one_special 1, scalar/small_integers 1, small/specials 8, tile/ordinary 53, tile/small_integers 5054], excused: [scalar/specials 1]}
  mod float16 jit: {inputs: kuxhmmpb, cases: 44, elements: 235174, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 216, large/one_special 60, large/small_integers 29720, long/small_integers 19, many_axes/ordinary 2, medium/breakpoints 1, medium/dense_sweep 1, medium/landmarks 305, medium/log_uniform 9, medium/one_magnitude 1, medium/ordinary 1, medium/ramp 204, medium/sparse 7, medium/specials 79, small/log_uniform 102, small/one_special 191, small/ordinary 57, small/small_integers 213, small/specials 331, tile/ordinary 13300]}
  mod float32 const: {inputs: ibiroipj, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 201, large/small_integers 210, many_axes/ramp 179, medium/breakpoints 19, medium/halves 68, medium/landmarks 12, medium/ramp 1, medium/sparse 972, medium/specials 388, small/small_integers 6, tile/small_integers 96]}
  mod float32 donate: {inputs: zzxlgiol, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [large/one_special 1, large/small_integers 3098, long/small_integers 30, medium/breakpoints 5, medium/halves 5, medium/landmarks 30, medium/small_integers 222, medium/sparse 497, medium/specials 198, scalar/ordinary 1, small/specials 2, tile/small_integers 19]}
  mod float32 eager: {inputs: objnqoih, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 15, large/small_integers 60464, long/small_integers 83, many_axes/ramp 1191, medium/breakpoints 9, medium/halves 43, medium/random_bits 7, medium/sparse 502, medium/specials 80, scalar/small_integers 1, small/small_integers 26, small/specials 19, tile/small_integers 81]}
  mod float32 grad: {inputs: merdjwqv, cases: 45, ulps: [0, 1]}
  mod float32 grad+vmap: {inputs: yqmbwnst, cases: 45, ulps: [0, 8]}
  mod float32 jit: {inputs: qheaytkf, cases: 46, machine: mawc, witnesses: [hxpqh], ulps: [0, 0], sign of zero: [edge/small_integers 1, large/one_special 7457, large/small_integers 4276, long/small_integers 84, medium/breakpoints 3, medium/one_magnitude 1, medium/sparse 429, medium/specials 157, small/small_integers 52, small/specials 43, witness-hxpqh 1]}
  mod float32 layout: {inputs: dzxneztb, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 17, empty/ordinary 150, large/small_integers 19998, long/small_integers 343, medium/breakpoints 6, medium/halves 12, medium/landmarks 28, medium/moderate_magnitudes 1, medium/small_integers 83, medium/specials 34, medium/ties 278, scalar/small_integers 20, scalar/specials 475, small/one_special 13, small/ordinary 18, small/small_integers 18, small/specials 11, tile/small_integers 6224]}
  mod float32 sharded: {inputs: jjxmebmd, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 49, large/small_integers 39745, long/one_special 1, long/small_integers 335, medium/breakpoints 44, medium/halves 39, medium/ramp 1, medium/small_integers 525, medium/sparse 2608, medium/specials 1014, scalar/small_integers 1415, scalar/specials 5074, small/small_integers 34, small/specials 81, tile/ordinary 13290, tile/small_integers 5163]}
  mod float32 vmap: {inputs: ctoolrty, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [edge/small_integers 8, large/small_integers 59368, long/small_integers 10096, medium/breakpoints 25, medium/halves 92, medium/landmarks 16, medium/sparse 3, medium/specials 132, small/small_integers 19, small/specials 18, tile/small_integers 22041]}
  mod float64 jit: {inputs: romrhasf, cases: 44, machine: mawc, ulps: [0, 0], sign of zero: [large/small_integers 23160, long/small_integers 265, medium/halves 6, medium/landmarks 32, medium/ramp 1, medium/small_integers 171, medium/specials 302, scalar/one_special 1, small/one_special 17, small/ordinary 28, small/small_integers 5, small/specials 36, tile/small_integers 5353]}
  mod int16 jit: {inputs: yzovmkuy, cases: 33}
  mod int32 jit: {inputs: yhebsdba, cases: 33}
  mod int64 jit: {inputs: wsfylamm, cases: 33}
  mod int8 jit: {inputs: ckntsnab, cases: 33}
  mod uint16 jit: {inputs: nwmeeeqc, cases: 33}
  mod uint32 jit: {inputs: meomqwgx, cases: 33}
  mod uint64 jit: {inputs: xfftrzdg, cases: 33}
  mod uint8 jit: {inputs: hbrthvkr, cases: 33}
  mode float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  mode float32 jit: {inputs: vbtvbthf, cases: 44, ulps: [0, 0]}
  modf bfloat16 jit: {inputs: vqhanwqd, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 135, medium/landmarks 34, medium/specials 152, small/specials 1], sign of zero: [edge/ordinary 1, edge/small_integers 70, large/one_special 4027, large/small_integers 81540, long/one_special 1, long/ordinary 2, long/small_integers 236, many_axes/ordinary 5, medium/breakpoints 134, medium/dense_sweep 2, medium/halves 504, medium/landmarks 569, medium/large_mean 1, medium/log_uniform 474, medium/moderate_magnitudes 227, medium/one_sign 735, medium/one_special 30, medium/ordinary 49, medium/random_bits 478, medium/small_integers 662, medium/specials 473, medium/whole_domain 282, scalar/one_special 1, scalar/small_integers 1, small/log_uniform 4, small/small_integers 10, small/specials 5, tile/small_integers 38]}
  modf float16 jit: {inputs: qfruqtcg, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 79, medium/landmarks 33, medium/specials 80, small/specials 2], sign of zero: [edge/one_special 1, edge/small_integers 38, large/one_special 20, large/small_integers 29948, long/one_special 1, long/ordinary 9, long/small_integers 1920, many_axes/ordinary 2, medium/breakpoints 75, medium/halves 290, medium/landmarks 115, medium/log_uniform 99, medium/moderate_magnitudes 106, medium/ordinary 1, medium/random_bits 140, medium/small_integers 502, medium/specials 289, medium/whole_domain 1, small/log_uniform 5, small/one_special 1, small/small_integers 19, small/specials 8, tile/ordinary 5, tile/small_integers 8027]}
  modf float32 const: {inputs: osqhwxoi, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 19, medium/landmarks 6, medium/specials 25, small/specials 4], sign of zero: [edge/small_integers 10, large/small_integers 113, long/small_integers 1167, medium/breakpoints 21, medium/halves 86, medium/landmarks 46, medium/log_uniform 63, medium/moderate_magnitudes 13, medium/one_magnitude 144, medium/one_special 1, medium/random_bits 66, medium/small_integers 137, medium/specials 81, scalar/specials 1, small/log_uniform 7, small/small_integers 30, small/specials 15, tile/small_integers 61]}
  modf float32 donate: {inputs: iyznosiv, cases: 45, machine: mawc, witnesses: [gheoa], ulps: [0, 0], wrong NaN: [edge/one_special 1, medium/breakpoints 91, medium/landmarks 17, medium/specials 105, small/specials 53], sign of zero: [edge/small_integers 134, large/small_integers 27544, long/small_integers 140, medium/before_overflow 1, medium/breakpoints 85, medium/halves 351, medium/landmarks 258, medium/log_uniform 280, medium/moderate_magnitudes 54, medium/one_special 1, medium/random_bits 286, medium/small_integers 673, medium/specials 349, scalar/small_integers 1, small/log_uniform 106, small/small_integers 296, small/specials 152, tile/small_integers 15808, witness-gheoa 1]}
  modf float32 eager: {inputs: mtjkeuvx, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 144, medium/landmarks 41, medium/specials 173, scalar/one_special 1, small/specials 33], sign of zero: [edge/one_special 1, edge/small_integers 23, large/small_integers 43524, long/small_integers 3869, medium/breakpoints 138, medium/halves 493, medium/landmarks 346, medium/large_mean 1, medium/log_uniform 388, medium/moderate_magnitudes 121, medium/random_bits 430, medium/small_integers 1021, medium/specials 566, scalar/small_integers 1, small/log_uniform 61, small/small_integers 173, small/specials 86, tile/small_integers 6715]}
  modf float32 grad: {inputs: swmhhpth, cases: 44, ulps: [0, 0]}
  modf float32 grad+vmap: {inputs: jgunhmwf, cases: 44, ulps: [0, 0]}
  modf float32 jit: {inputs: fxbbgkak, cases: 46, machine: mawc, witnesses: [aexqf, xljgd], ulps: [0, 0], wrong NaN: [medium/breakpoints 50, medium/landmarks 8, medium/specials 43, small/one_special 1, small/specials 6, witness-aexqf 1], sign of zero: [edge/small_integers 101, large/small_integers 42762, long/one_special 1, long/small_integers 413, medium/breakpoints 39, medium/halves 107, medium/landmarks 98, medium/log_uniform 97, medium/moderate_magnitudes 25, medium/random_bits 106, medium/small_integers 155, medium/specials 122, scalar/small_integers 1, small/log_uniform 12, small/small_integers 20, small/specials 14, tile/small_integers 13312, witness-xljgd 1]}
  modf float32 layout: {inputs: tltwtoxt, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 75, medium/landmarks 25, medium/specials 89, scalar/specials 264], sign of zero: [edge/small_integers 12, large/small_integers 75890, long/small_integers 359, medium/breakpoints 73, medium/halves 287, medium/landmarks 181, medium/log_uniform 201, medium/moderate_magnitudes 52, medium/random_bits 195, medium/small_integers 356, medium/specials 292, scalar/small_integers 1334, scalar/specials 786, small/log_uniform 6, small/small_integers 4, small/specials 1, tile/small_integers 7477]}
  modf float32 sharded: {inputs: zficjgge, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, medium/breakpoints 26, medium/landmarks 7, medium/specials 33, scalar/specials 519, small/specials 145], sign of zero: [edge/one_special 1, edge/small_integers 7, large/small_integers 37245, long/small_integers 864, medium/breakpoints 22, medium/halves 99, medium/landmarks 68, medium/log_uniform 75, medium/moderate_magnitudes 12, medium/one_special 1, medium/random_bits 86, medium/small_integers 149, medium/specials 105, scalar/small_integers 2683, scalar/specials 1554, small/log_uniform 304, small/small_integers 567, small/specials 408, tile/small_integers 114]}
  modf float32 vmap: {inputs: enqkmflj, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 2277, medium/landmarks 616, medium/specials 2593, small/specials 12], sign of zero: [edge/small_integers 9, large/small_integers 47598, long/small_integers 1554, medium/breakpoints 1979, medium/halves 7718, medium/landmarks 5323, medium/log_uniform 6029, medium/moderate_magnitudes 1474, medium/one_magnitude 1, medium/random_bits 6417, medium/small_integers 13950, medium/specials 7766, scalar/one_special 1, scalar/small_integers 2, small/log_uniform 41, small/small_integers 103, small/specials 55, tile/small_integers 14810]}
  modf float64 jit: {inputs: elqjthgz, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/specials 24, small/specials 5], sign of zero: [edge/small_integers 121, large/small_integers 33565, long/small_integers 736, medium/breakpoints 27, medium/halves 92, medium/landmarks 52, medium/log_uniform 85, medium/moderate_magnitudes 11, medium/random_bits 72, medium/small_integers 141, medium/specials 95, scalar/small_integers 1, small/log_uniform 18, small/small_integers 36, small/specials 24, tile/small_integers 14826]}
  move_4_bits float4_e2m1fn jit: {inputs: fxhvozbq, cases: 44, ulps: [0, 0]}
  move_4_bits int4 jit: {inputs: uxakbzfh, cases: 33}
  move_4_bits uint4 jit: {inputs: csvqxfjb, cases: 33}
  move_window bfloat16 jit: {inputs: ufmifdnp, cases: 44, ulps: [0, 0]}
  move_window bool jit: {inputs: invpwzdz, cases: 33}
  move_window complex128 jit: {inputs: ladauldr, cases: 44, ulps: [0, 0]}
  move_window complex64 jit: {inputs: eeuwmiih, cases: 44, ulps: [0, 0]}
  move_window float16 jit: {inputs: satmlyim, cases: 44, ulps: [0, 0]}
  move_window float32 const: {inputs: dxdfwedq, cases: 44, ulps: [0, 0]}
  move_window float32 donate: {inputs: fjeeajnk, cases: 44, ulps: [0, 0]}
  move_window float32 eager: {inputs: omscgqwv, cases: 44, ulps: [0, 0]}
  move_window float32 grad: {inputs: skfjtdvf, cases: 44, ulps: [0, 0]}
  move_window float32 grad+vmap: {inputs: rfnkysly, cases: 44, ulps: [0, 0]}
  move_window float32 jit: {inputs: alrailtq, cases: 44, ulps: [0, 0]}
  move_window float32 layout: {inputs: ffgukgbc, cases: 44, ulps: [0, 0]}
  move_window float32 sharded: {inputs: ukhitssd, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [many_axes/ordinary 2 4.4e7]}
  move_window float32 vmap: {inputs: fljuvhdz, cases: 44, ulps: [0, 0]}
  move_window float64 jit: {inputs: cnrmedim, cases: 44, ulps: [0, 0]}
  move_window float8_e4m3fn jit: {inputs: votpvhja, cases: 44, ulps: [0, 0]}
  move_window float8_e5m2 jit: {inputs: pheykdqa, cases: 44, ulps: [0, 0]}
  move_window int16 jit: {inputs: uwaprgqf, cases: 33}
  move_window int32 jit: {inputs: dnutowcc, cases: 33}
  move_window int64 jit: {inputs: yvhirxfr, cases: 33}
  move_window int8 jit: {inputs: zhanhifq, cases: 33}
  move_window uint16 jit: {inputs: iyqsctvz, cases: 33}
  move_window uint32 jit: {inputs: vxejzwcs, cases: 33}
  move_window uint64 jit: {inputs: oonvexvq, cases: 33}
  move_window uint8 jit: {inputs: bvweashj, cases: 33}
  moveaxis float32 grad: {inputs: bhodolfs, cases: 44, ulps: [0, 0]}
  moveaxis float32 jit: {inputs: ljrqtkov, cases: 42, ulps: [0, 0]}
  mulhi int16 jit: {inputs: snuiplnm, cases: 33}
  mulhi int32 jit: {inputs: prpmjdij, cases: 34, error: [edge]}
  mulhi int64 jit: {inputs: amtjfbpu, cases: 33}
  mulhi int8 jit: {inputs: owcikokn, cases: 33}
  mulhi uint16 jit: {inputs: usakrwbf, cases: 33}
  mulhi uint32 jit: {inputs: ihomqqmj, cases: 33}
  mulhi uint64 jit: {inputs: phzqalmo, cases: 33}
  mulhi uint8 jit: {inputs: ihlcsiot, cases: 33}
  multi_dot float32 grad: {inputs: jgqfakqv, cases: 44, ulps: [0.4, 3.7]}
  multi_dot float32 jit: {inputs: yncjehkr, cases: 44, ulps: [0.58, 3.6]}
  multigammaln bfloat16 jit: {inputs: aukqlctz, cases: 44, ulps: [0.92, 1.3]}
  multigammaln float16 jit: {inputs: bregvlve, cases: 44, ulps: [0.79, 1.2]}
  multigammaln float32 const: {inputs: igmwwwan, cases: 44, ulps: [6.8, 260]}
  multigammaln float32 donate: {inputs: znoijdli, cases: 44, ulps: [7.3, 3.2e5]}
  multigammaln float32 eager: {inputs: jwxmjgmb, cases: 44, ulps: [5, 56]}
  multigammaln float32 grad: {inputs: lbxadvgc, cases: 42, ulps: [15, 6900]}
  multigammaln float32 grad+vmap: {inputs: ajwbtjzd, cases: 44, ulps: [15, 8000]}
  multigammaln float32 jit: {inputs: bcywuhvo, cases: 44, ulps: [4.4, 990]}
  multigammaln float32 layout: {inputs: miovplzh, cases: 44, ulps: [6.8, 1.9e4]}
  multigammaln float32 sharded: {inputs: ehcswclb, cases: 44, ulps: [7.5, 240]}
  multigammaln float32 vmap: {inputs: rmjqkuvs, cases: 44, ulps: [7.7, 350]}
  multigammaln float64 jit: {inputs: rfinaiac, cases: 44, ulps: [6, 6.5e13]}
  multinomial_logpmf float32 grad: {inputs: ejpayfdm, cases: 38, ulps: [0, 9.5]}
  multinomial_logpmf float32 jit: {inputs: trjdgutl, cases: 41, ulps: [0.89, 13]}
  multinomial_pmf float32 grad: {inputs: iltjxzjn, cases: 42, ulps: [0, 63]}
  multinomial_pmf float32 jit: {inputs: edsfyaop, cases: 34, ulps: [0, 260]}
  multiply bfloat16 jit: {inputs: kgivddln, cases: 44, ulps: [0, 0]}
  multiply complex128 jit: {inputs: wvuokoxu, cases: 44, ulps: [0.51, 2.8]}
  multiply complex64 jit: {inputs: nwcmjwfe, cases: 44, ulps: [0, 1.3]}
  multiply float16 jit: {inputs: lnqrnbrm, cases: 44, ulps: [0, 0]}
  multiply float32 const: {inputs: vxvnkgju, cases: 45, ulps: [0, 0]}
  multiply float32 donate: {inputs: uycfxptt, cases: 45, ulps: [0, 0], skipped: [example1]}
  multiply float32 eager: {inputs: hkjadhfl, cases: 45, ulps: [0, 0]}
  multiply float32 grad: {inputs: djoueycg, cases: 45, ulps: [0, 2]}
  multiply float32 grad+vmap: {inputs: zxtozxpx, cases: 45, ulps: [0, 1]}
  multiply float32 hessian: {inputs: mdeqofbi, cases: 45, elements: 22786, ulps: [0, 0]}
  multiply float32 jit: {inputs: isbhqpov, cases: 45, ulps: [0, 0]}
  multiply float32 layout: {inputs: vbxcsxsx, cases: 44, ulps: [0, 0]}
  multiply float32 sharded: {inputs: kwvizcaj, cases: 45, ulps: [0, 0]}
  multiply float32 vmap: {inputs: bcqjdhof, cases: 45, ulps: [0, 0]}
  multiply float64 jit: {inputs: pshixdpl, cases: 44, ulps: [0, 0]}
  multiply float8_e4m3fn jit: {inputs: fjktxyzw, cases: 44, ulps: [0, 0]}
  multiply float8_e5m2 jit: {inputs: dfjmzbhg, cases: 44, ulps: [0, 0]}
  multiply int16 jit: {inputs: ivsnpqcn, cases: 33}
  multiply int32 jit: {inputs: dytorvfe, cases: 33}
  multiply int64 jit: {inputs: tnpnwuuz, cases: 33}
  multiply int8 jit: {inputs: afmkhbrk, cases: 33}
  multiply uint16 jit: {inputs: lgercrva, cases: 33}
  multiply uint32 jit: {inputs: oghvnmgq, cases: 33}
  multiply uint64 jit: {inputs: mxnvfxvs, cases: 33}
  multiply uint8 jit: {inputs: hffgvpsz, cases: 33}
  multiply_4_bits float4_e2m1fn jit: {inputs: giqczwxb, cases: 44, ulps: [0, 0]}
  multiply_4_bits int4 jit: {inputs: dtqhfyqg, cases: 33}
  multiply_4_bits uint4 jit: {inputs: rnjirnco, cases: 33}
  multiply_add bfloat16 jit: {inputs: wwkeieiv, cases: 44, ulps: [0.57, 8]}
  multiply_add complex128 jit: {inputs: hggeoepi, cases: 44, ulps: [0.99, 33]}
  multiply_add complex64 jit: {inputs: nonmulzm, cases: 44, ulps: [0.98, 59]}
  multiply_add float16 jit: {inputs: zfvfgkfl, cases: 44, ulps: [1, 120]}
  multiply_add float32 const: {inputs: opqbilms, cases: 44, ulps: [0, 1.2e5]}
  multiply_add float32 donate: {inputs: nwllpaih, cases: 44, ulps: [0, 31]}
  multiply_add float32 eager: {inputs: hpkfbyku, cases: 44, ulps: [0.91, 1.4e4]}
  multiply_add float32 grad: {inputs: zcqbttwu, cases: 44, ulps: [0, 1.8]}
  multiply_add float32 grad+vmap: {inputs: isjcvywd, cases: 44, ulps: [0, 2]}
  multiply_add float32 jit: {inputs: abgdyozq, cases: 44, ulps: [0, 100]}
  multiply_add float32 layout: {inputs: jdkvpiec, cases: 44, ulps: [0, 90]}
  multiply_add float32 sharded: {inputs: ybfzyamg, cases: 44, ulps: [0, 25]}
  multiply_add float32 vmap: {inputs: opartrxm, cases: 44, ulps: [0, 180]}
  multiply_add float64 jit: {inputs: jzxrabfx, cases: 44, ulps: [0, 1.8e4]}
  multiply_add int16 jit: {inputs: vgmvzael, cases: 33}
  multiply_add int32 jit: {inputs: cocwoqla, cases: 33}
  multiply_add int64 jit: {inputs: zaiqaxgo, cases: 33}
  multiply_add int8 jit: {inputs: xmxmozsg, cases: 33}
  multiply_add uint16 jit: {inputs: tijlaech, cases: 33}
  multiply_add uint32 jit: {inputs: ivjyhkzg, cases: 33}
  multiply_add uint64 jit: {inputs: klayawbj, cases: 33}
  multiply_add uint8 jit: {inputs: jnwgyisw, cases: 33}
  multivariate_normal_logpdf float32 grad: {inputs: wulvvkrb, cases: 44, ulps: [7.6, 470]}
  multivariate_normal_logpdf float32 jit: {inputs: jopfmjgi, cases: 41, ulps: [1.8, 460]}
  multivariate_normal_pdf float32 grad: {inputs: eadwqdvv, cases: 44, ulps: [2.4, 450]}
  multivariate_normal_pdf float32 jit: {inputs: oahyfjgg, cases: 43, ulps: [1.6, 160]}
  nan_to_num bfloat16 jit: {inputs: fqbpfygk, cases: 44, ulps: [0, 0]}
  nan_to_num float16 jit: {inputs: mbcqboeo, cases: 44, ulps: [0, 0]}
  nan_to_num float32 const: {inputs: djhxrhwt, cases: 44, ulps: [0, 0]}
  nan_to_num float32 donate: {inputs: khlttknl, cases: 44, ulps: [0, 0]}
  nan_to_num float32 eager: {inputs: pjmnrjrx, cases: 44, ulps: [0, 0]}
  nan_to_num float32 grad: {inputs: gwjuzzrh, cases: 44, ulps: [0, 0]}
  nan_to_num float32 grad+vmap: {inputs: wgajkpfa, cases: 44, ulps: [0, 0]}
  nan_to_num float32 jit: {inputs: mrtbtfek, cases: 44, ulps: [0, 0]}
  nan_to_num float32 layout: {inputs: arbqfsdi, cases: 44, ulps: [0, 0]}
  nan_to_num float32 sharded: {inputs: frfxjqjk, cases: 44, ulps: [0, 0]}
  nan_to_num float32 vmap: {inputs: shkdhhed, cases: 44, ulps: [0, 0]}
  nan_to_num float64 jit: {inputs: xaquvwzj, cases: 44, ulps: [0, 0]}
  nanargmax bfloat16 jit: {inputs: mliskolb, cases: 44}
  nanargmax float16 jit: {inputs: lnfgrozw, cases: 44}
  nanargmax float32 const: {inputs: qlksvlsm, cases: 44}
  nanargmax float32 donate: {inputs: wrfvaqtu, cases: 44, skipped: [all]}
  nanargmax float32 eager: {inputs: iskykpzh, cases: 44}
  nanargmax float32 grad: {inputs: xqgukwxw, cases: 44, skipped: [all]}
  nanargmax float32 grad+vmap: {inputs: epxfmfwr, cases: 44, skipped: [all]}
  nanargmax float32 jit: {inputs: yjofglyl, cases: 44}
  nanargmax float32 layout: {inputs: gluaxveb, cases: 44}
  nanargmax float32 sharded: {inputs: dlnnmjwl, cases: 44}
  nanargmax float32 vmap: {inputs: tlkqprha, cases: 44}
  nanargmax float64 jit: {inputs: rpwyjxjr, cases: 44}
  nanargmin float32 grad: {inputs: yofkyaul, cases: 44, skipped: [all]}
  nanargmin float32 jit: {inputs: ulwgwtdc, cases: 43}
  nancumprod float32 grad: {inputs: yzrpyssr, cases: 44, ulps: [0.27, 8]}
  nancumprod float32 jit: {inputs: iiuskxib, cases: 40, ulps: [0.24, 4.6]}
  nancumsum float32 grad: {inputs: qqoctptk, cases: 44, ulps: [0, 2.2]}
  nancumsum float32 jit: {inputs: qlnyfvzq, cases: 44, ulps: [0.55, 1.9]}
  nanmax bfloat16 jit: {inputs: ugahckiq, cases: 44, ulps: [0, 0]}
  nanmax float16 jit: {inputs: irnmqkzk, cases: 44, ulps: [0, 0]}
  nanmax float32 const: {inputs: njfchoin, cases: 44, ulps: [0, 0]}
  nanmax float32 donate: {inputs: rqpujgpq, cases: 44, skipped: [all]}
  nanmax float32 eager: {inputs: dnruoqse, cases: 44, ulps: [0, 0]}
  nanmax float32 grad: {inputs: utfbpqiy, cases: 44, ulps: [0, 0]}
  nanmax float32 grad+vmap: {inputs: omhccyyx, cases: 44, ulps: [0, 0]}
  nanmax float32 jit: {inputs: hovbahfp, cases: 44, ulps: [0, 0]}
  nanmax float32 layout: {inputs: wklvyyso, cases: 44, ulps: [0, 0]}
  nanmax float32 sharded: {inputs: iwnukukw, cases: 44, ulps: [0, 0]}
  nanmax float32 vmap: {inputs: ynazmrwl, cases: 44, ulps: [0, 0]}
  nanmax float64 jit: {inputs: nzenqlbv, cases: 44, ulps: [0, 0]}
  nanmean bfloat16 jit: {inputs: hxvejiis, cases: 44, machine: mawc, ulps: [0.78, 27], inaccurate: [medium/dense_sweep 2 1.1]}
  nanmean float16 jit: {inputs: hwvvggws, cases: 44, machine: mawc, ulps: [0, 3.3], wrong NaN: [large/one_special 1]}
  nanmean float32 const: {inputs: hohqgabl, cases: 44, ulps: [0, 2.8]}
  nanmean float32 donate: {inputs: hbjgamam, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  nanmean float32 eager: {inputs: swknjnak, cases: 44, ulps: [0, 12]}
  nanmean float32 grad: {inputs: cmwsjejp, cases: 44, ulps: [0, 1.1]}
  nanmean float32 grad+vmap: {inputs: cihcftkl, cases: 44, ulps: [0, 10]}
  nanmean float32 jit: {inputs: pmyanwku, cases: 44, ulps: [0, 1600]}
  nanmean float32 layout: {inputs: mkpzmrxn, cases: 44, ulps: [0, 6.5]}
  nanmean float32 sharded: {inputs: rfoshnqb, cases: 44, ulps: [0, 2500]}
  nanmean float32 vmap: {inputs: erryhwjb, cases: 44, ulps: [0, 1.4]}
  nanmean float64 jit: {inputs: cpwvcldb, cases: 44, ulps: [0, 7.3]}
  nanmedian float32 grad: {inputs: nggegwvy, cases: 44, ulps: [0, 0]}
  nanmedian float32 jit: {inputs: mhplkmge, cases: 44, ulps: [0, 0]}
  nanmin float32 grad: {inputs: psuxuhcw, cases: 44, ulps: [0, 0]}
  nanmin float32 jit: {inputs: qfwxggqi, cases: 44, ulps: [0, 0]}
  nanpercentile float32 grad: {inputs: jjxhkvwn, cases: 44, ulps: [0, 0]}
  nanpercentile float32 jit: {inputs: ctcpcebo, cases: 44, ulps: [0, 1]}
  nanprod float32 grad: {inputs: qokcrefq, cases: 44, ulps: [0, 8.5]}
  nanprod float32 jit: {inputs: lrrtvutd, cases: 44, ulps: [0, 7.8]}
  nanquantile float32 grad: {inputs: mypdjqdb, cases: 44, ulps: [0, 0]}
  nanquantile float32 jit: {inputs: jjbuqhrn, cases: 44, ulps: [0, 0]}
  nanstd float32 grad: {inputs: vrhixhnq, cases: 44, ulps: [1.1, 6.1e5]}
  nanstd float32 jit: {inputs: lofqlhrr, cases: 44, ulps: [0, 140]}
  nansum bfloat16 jit: {inputs: xfvvppoh, cases: 44, ulps: [0, 0]}
  nansum complex128 jit: {inputs: shgpyglr, cases: 42, ulps: [0, 910]}
  nansum complex64 jit: {inputs: arlpmgih, cases: 44, ulps: [0, 24]}
  nansum float16 jit: {inputs: ejborcwx, cases: 44, ulps: [0, 0]}
  nansum float32 const: {inputs: zxuwwjkt, cases: 44, ulps: [0, 260]}
  nansum float32 donate: {inputs: rdabwaei, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, many_axes, medium, small, tile]}
  nansum float32 eager: {inputs: jazwaata, cases: 44, ulps: [0, 2.9]}
  nansum float32 grad: {inputs: sgkmatwe, cases: 44, ulps: [0, 1.8]}
  nansum float32 grad+vmap: {inputs: aleotdyn, cases: 44, ulps: [0, 2.4]}
  nansum float32 jit: {inputs: npuvhuqo, cases: 44, ulps: [0, 5.8]}
  nansum float32 layout: {inputs: dsiebeje, cases: 44, ulps: [0.7, 8.5]}
  nansum float32 sharded: {inputs: vzpgybiz, cases: 44, ulps: [0, 8.3]}
  nansum float32 vmap: {inputs: deluistq, cases: 44, ulps: [0, 910]}
  nansum float64 jit: {inputs: kdqddnxv, cases: 44, ulps: [0, 4]}
  nanvar bfloat16 jit: {inputs: dhhebdau, cases: 44, ulps: [0, 0]}
  nanvar float16 jit: {inputs: vsgbytbq, cases: 44, ulps: [0, 0]}
  nanvar float32 const: {inputs: ocqowuxu, cases: 44, ulps: [0.64, 26]}
  nanvar float32 donate: {inputs: kbjpzhee, cases: 44, skipped: [edge, large, long, many_axes, medium, small, tile]}
  nanvar float32 eager: {inputs: tnpwjald, cases: 44, ulps: [1.2, 46]}
  nanvar float32 grad: {inputs: ankeyljl, cases: 44, ulps: [2.8, 2000]}
  nanvar float32 grad+vmap: {inputs: ueimiyiy, cases: 44, ulps: [0.96, 22]}
  nanvar float32 jit: {inputs: rzhxufdb, cases: 44, ulps: [0, 1.9]}
  nanvar float32 layout: {inputs: xwsikzjj, cases: 44, ulps: [0.99, 330]}
  nanvar float32 sharded: {inputs: ffeenght, cases: 44, ulps: [0.98, 5.2]}
  nanvar float32 vmap: {inputs: kmmtwbha, cases: 44, ulps: [1.2, 59]}
  nanvar float64 jit: {inputs: qothbfsj, cases: 44, ulps: [0.65, 7300]}
  nbinom_logpmf float32 grad: {inputs: xwrcscgc, cases: 44, machine: mawc, ulps: [1.2, 85], inaccurate: [tile/ordinary 1087 2.6e50, tile/small_integers 654 2.3e47]}
  nbinom_logpmf float32 jit: {inputs: eqdgayxf, cases: 44, machine: mawc, ulps: [64, 2500], wrong infinity: [medium/before_overflow 132, medium/breakpoints 431, medium/dense_sweep 288, medium/halves 490, medium/landmarks 284, medium/large_mean 479, medium/log_uniform 473, medium/moderate_magnitudes 510, medium/near_one 510, medium/one_magnitude 510, medium/one_sign 269, medium/one_special 510, medium/ordinary 275, medium/ramp 152, medium/random_bits 465, medium/small_integers 296, medium/sparse 495, medium/specials 507, medium/ties 510, medium/whole_domain 91]}
  nbinom_pmf float32 grad: {inputs: ycmoqejz, cases: 44, machine: mawc, ulps: [61, 1.5e4], wrong NaN: [edge/one_special 1, edge/small_integers 17, large/one_special 75, large/small_integers 43], inaccurate: [edge/one_special 29 4e45, edge/ordinary 26 1.6e45, edge/small_integers 4 2e44, large/one_special 21 3.2e44, large/small_integers 21 1.3e46]}
  nbinom_pmf float32 jit: {inputs: vgqpqonl, cases: 44, machine: mawc, ulps: [58, 1.2e4], inaccurate: [medium/breakpoints 15 2.3e41, medium/dense_sweep 17 1.5e44, medium/halves 21 2.5e43, medium/landmarks 4 3.5e43, medium/log_uniform 5 2.1e42, medium/moderate_magnitudes 6 9.8e41, medium/near_one 21 1.3e42, medium/one_magnitude 18 3.8e41, medium/one_sign 13 5.9e43, medium/one_special 17 1.1e43, medium/ordinary 13 5.2e43, medium/ramp 19 6.7e43, medium/random_bits 15 8.4e42, medium/small_integers 6 2.1e42, medium/sparse 20 6.1e42, medium/specials 9 7.9e43, medium/ties 19 6.2e40, medium/whole_domain 7 1.7e31, scalar/ordinary 1 3.2e29, scalar/small_integers 1 1e41, tile/ordinary 308 1.2e44, tile/small_integers 417 6.2e42]}
  ndtr float32 const: {inputs: kddzdrlc, cases: 44, machine: mawc, ulps: [1.2, 11], inaccurate: [edge/ordinary 2 1.9, edge/small_integers 2 1.1, large/one_special 138 12, long/ordinary 380 13, medium/dense_sweep 37 3.9, medium/halves 25 4.6, medium/landmarks 5 2.1, medium/moderate_magnitudes 1 1.7, medium/one_magnitude 21 4, medium/whole_domain 11 6.6, small/log_uniform 1 2.8]}
  ndtr float32 donate: {inputs: czadxcdv, cases: 44, machine: mawc, ulps: [1.1, 13], inaccurate: [edge/one_special 5 2.2, edge/ordinary 3 4.2, long/one_special 243 11, long/ordinary 207 11, many_axes/ordinary 138 5.5, medium/halves 2 2, medium/landmarks 6 1.8, medium/large_mean 445 5.7, medium/log_uniform 1 1.7, medium/moderate_magnitudes 3 2.9, medium/ordinary 5 2.4, medium/random_bits 1 3.1, medium/whole_domain 22 12, small/ordinary 20 6.8, small/small_integers 9 2, tile/ordinary 1863 14]}
  ndtr float32 eager: {inputs: inspcfdg, cases: 44, machine: mawc, ulps: [1.1, 8.5], inaccurate: [long/one_special 110 4.2, medium/dense_sweep 25 5.7, medium/halves 1 3.8, medium/landmarks 3 2.4, medium/log_uniform 2 4.5, medium/moderate_magnitudes 3 1.3, medium/one_special 6 2.3, medium/ties 152 1.9, medium/whole_domain 11 5.9, small/one_special 1 1.6, tile/small_integers 4610 2]}
  ndtr float32 grad: {inputs: jrnhwdwi, cases: 44, ulps: [3.2, 150]}
  ndtr float32 grad+vmap: {inputs: dzyonkfh, cases: 44, ulps: [4.1, 180]}
  ndtr float32 jit: {inputs: pwrqjjsf, cases: 45, machine: mawc, witnesses: [ugwou], ulps: [1.1, 14], inaccurate: [edge/ordinary 9 6.3, large/small_integers 17322 2, long/one_special 30 2.9, long/ordinary 18 2.4, medium/halves 18 4.6, medium/moderate_magnitudes 2 2.4, medium/random_bits 1 1.5, medium/small_integers 54 2, medium/sparse 1 4, medium/whole_domain 9 5.6, small/one_special 2 6.7, small/ordinary 5 1.7, witness-ugwou 1 4.6]}
  ndtr float32 layout: {inputs: azeefesy, cases: 44, machine: mawc, ulps: [1.1, 10], inaccurate: [edge/ordinary 13 7.1, large/one_special 1373 7.1, large/small_integers 12426 2, long/one_special 65 3.8, many_axes/ordinary 279 12, medium/dense_sweep 1 1.1, medium/landmarks 14 2.4, medium/log_uniform 2 5.2, medium/moderate_magnitudes 9 3.5, medium/random_bits 2 7.3, medium/small_integers 225 2, medium/whole_domain 30 5.6, scalar/one_special 93 4.6, scalar/small_integers 882 2, small/ordinary 1 2.4, small/small_integers 9 2]}
  ndtr float32 sharded: {inputs: cneehcgi, cases: 44, machine: mawc, ulps: [2.1, 15], inaccurate: [edge/ordinary 5 2.6, empty/ordinary 3426 13, large/small_integers 14764 2, many_axes/ordinary 92 9.4, medium/halves 39 4.6, medium/landmarks 9 2.4, medium/log_uniform 2 2.9, medium/moderate_magnitudes 2 1.1, medium/one_special 13 4.5, medium/ordinary 87 12, medium/whole_domain 11 6.5, scalar/ordinary 40 3.8, scalar/small_integers 340 2, tile/ordinary 293 4]}
  ndtr float32 vmap: {inputs: qehmkokr, cases: 44, machine: mawc, ulps: [0.89, 7], inaccurate: [edge/ordinary 24 3.3, edge/small_integers 229 2, large/one_special 2098 7, long/one_special 10 2.1, long/ordinary 19 3.8, many_axes/ordinary 2 1.7, medium/dense_sweep 224 5.3, medium/halves 10 4.6, medium/landmarks 10 1.8, medium/large_mean 1073 4, medium/log_uniform 4 4.6, medium/moderate_magnitudes 20 3.3, medium/one_special 216 12, medium/random_bits 2 2.2, medium/whole_domain 47 8.2, scalar/one_special 1 1.9, tile/ordinary 4 2.8, tile/small_integers 41 2]}
  ndtr float64 jit: {inputs: uefscpwb, cases: 44, machine: mawc, ulps: [2, 12], inaccurate: [large/one_special 1 20, many_axes/ordinary 1 4.2, small/small_integers 1 2.2, small/ties 1 1.9]}
  ndtri float32 const: {inputs: srsedhkr, cases: 46, machine: mawc, witnesses: [cjjdo, yjvof], ulps: [2.4, 3.7], wrong NaN: [medium/breakpoints 28, medium/landmarks 19, medium/log_uniform 64, medium/random_bits 5, medium/specials 66, small/log_uniform 1, small/specials 3, witness-cjjdo 1], inaccurate: [medium/breakpoints 27 9e5, medium/landmarks 12 8.2e5, medium/log_uniform 58 9e5, medium/random_bits 4 8.4e5, medium/specials 60 9e5, small/log_uniform 4 8.7e5, small/specials 5 9e5, witness-yjvof 1 8.2e5]}
  ndtri float32 donate: {inputs: vvgnlqmq, cases: 44, ulps: [1.9, 3.8]}
  ndtri float32 eager: {inputs: hwktlkff, cases: 44, ulps: [1.6, 3.7]}
  ndtri float32 grad: {inputs: ivybxbyg, cases: 44, ulps: [5, 27]}
  ndtri float32 grad+vmap: {inputs: maqxnyxo, cases: 44, ulps: [12, 28]}
  ndtri float32 jit: {inputs: krsjcmfo, cases: 44, ulps: [1.9, 3.8]}
  ndtri float32 layout: {inputs: godtcvxz, cases: 44, ulps: [2.2, 3.9]}
  ndtri float32 sharded: {inputs: rfdemqqb, cases: 44, ulps: [2.2, 3.9]}
  ndtri float32 vmap: {inputs: msaenbqg, cases: 44, ulps: [2.1, 4]}
  ndtri float64 jit: {inputs: piguukip, cases: 44, ulps: [3, 6]}
  neg bfloat16 jit: {inputs: waclviyd, cases: 44, ulps: [0, 0]}
  neg complex128 jit: {inputs: sardinck, cases: 44, ulps: [0, 0]}
  neg complex64 jit: {inputs: fviccwph, cases: 44, ulps: [0, 0]}
  neg float16 jit: {inputs: eshmlhmg, cases: 44, ulps: [0, 0]}
  neg float32 const: {inputs: kcvninvy, cases: 45, ulps: [0, 0]}
  neg float32 donate: {inputs: mhyauoed, cases: 45, ulps: [0, 0]}
  neg float32 eager: {inputs: rvhlasjn, cases: 45, ulps: [0, 0]}
  neg float32 grad: {inputs: gcufnjsi, cases: 45, ulps: [0, 0]}
  neg float32 grad+vmap: {inputs: rqalseqc, cases: 45, ulps: [0, 0]}
  neg float32 jit: {inputs: yytoekkd, cases: 45, ulps: [0, 0]}
  neg float32 layout: {inputs: bhbjiqzt, cases: 44, ulps: [0, 0]}
  neg float32 sharded: {inputs: otfjrpvz, cases: 45, ulps: [0, 0]}
  neg float32 vmap: {inputs: wdpspoyi, cases: 45, ulps: [0, 0]}
  neg float64 jit: {inputs: yovmwhab, cases: 44, ulps: [0, 0]}
  neg float8_e4m3fn jit: {inputs: nmzxoowo, cases: 44, ulps: [0, 0]}
  neg float8_e5m2 jit: {inputs: rqenzjqe, cases: 44, ulps: [0, 0]}
  neg int16 jit: {inputs: oojzxoip, cases: 31}
  neg int32 jit: {inputs: nlzvvocs, cases: 33}
  neg int64 jit: {inputs: mnevgztc, cases: 33}
  neg int8 jit: {inputs: xyamuawl, cases: 33}
  neg uint16 jit: {inputs: ecgzceub, cases: 33}
  neg uint32 jit: {inputs: hiffhhkg, cases: 33}
  neg uint64 jit: {inputs: hayrkhwx, cases: 33}
  neg uint8 jit: {inputs: mleazgor, cases: 33}
  nextafter bfloat16 jit: {inputs: aafuvaqq, cases: 44, ulps: [0, 0]}
  nextafter float16 jit: {inputs: daxbtsvp, cases: 44, ulps: [0, 0]}
  nextafter float32 const: {inputs: loiwmjqc, cases: 44, ulps: [0, 0]}
  nextafter float32 donate: {inputs: wkjbtdrd, cases: 44, ulps: [0, 0]}
  nextafter float32 eager: {inputs: yswkuugi, cases: 44, ulps: [0, 0]}
  nextafter float32 grad: {inputs: ioselguk, cases: 44, skipped: [all]}
  nextafter float32 grad+vmap: {inputs: iqlncegs, cases: 44, skipped: [all]}
  nextafter float32 jit: {inputs: ljmodruh, cases: 44, ulps: [0, 0]}
  nextafter float32 layout: {inputs: fpvkovkt, cases: 44, ulps: [0, 0]}
  nextafter float32 sharded: {inputs: gqwpxoqk, cases: 44, ulps: [0, 0]}
  nextafter float32 vmap: {inputs: usngshek, cases: 44, ulps: [0, 0]}
  nextafter float64 jit: {inputs: jjilwvjh, cases: 44, ulps: [0, 0]}
  nonzero bfloat16 jit: {inputs: nfvmvwoj, cases: 44, machine: mawc, wrong value: [empty/ordinary 34 1]}
  nonzero bool jit: {inputs: rktxzghf, cases: 33, machine: mawc, wrong value: [empty/uniform 64 1]}
  nonzero complex128 jit: {inputs: chcnrano, cases: 44, machine: mawc, wrong value: [empty/ordinary 90 1]}
  nonzero complex64 jit: {inputs: ghuibveu, cases: 42, machine: mawc, wrong value: [empty/ordinary 108 1]}
  nonzero float16 jit: {inputs: khxinfim, cases: 44, machine: mawc, wrong value: [empty/ordinary 2 1]}
  nonzero float32 const: {inputs: bhehafgw, cases: 44, machine: mawc, wrong value: [empty/ordinary 76 1]}
  nonzero float32 donate: {inputs: itdhrqzk, cases: 44, skipped: [all]}
  nonzero float32 eager: {inputs: rkyagmpe, cases: 44}
  nonzero float32 grad: {inputs: uadmwwiu, cases: 44, skipped: [all]}
  nonzero float32 grad+vmap: {inputs: qmcwdpiu, cases: 44, skipped: [all]}
  nonzero float32 jit: {inputs: slhoqsnj, cases: 44, machine: mawc, wrong value: [empty/ordinary 118 1]}
  nonzero float32 layout: {inputs: nhresdmb, cases: 44}
  nonzero float32 sharded: {inputs: gjyrlnmq, cases: 44}
  nonzero float32 vmap: {inputs: ooeuzsvr, cases: 44, machine: mawc, wrong value: [empty/ordinary 150 1]}
  nonzero float64 jit: {inputs: hpmpovvv, cases: 44}
  nonzero int16 jit: {inputs: qnbjxcer, cases: 33}
  nonzero int32 jit: {inputs: vvjalatj, cases: 33, machine: mawc, wrong value: [empty/uniform 60 1]}
  nonzero int64 jit: {inputs: wevkendz, cases: 33, machine: mawc, wrong value: [empty/uniform 140 1]}
  nonzero int8 jit: {inputs: qpctufhw, cases: 33}
  nonzero uint16 jit: {inputs: csicoyrw, cases: 33, machine: mawc, wrong value: [empty/uniform 64 1]}
  nonzero uint32 jit: {inputs: qhgltvga, cases: 33, machine: mawc, wrong value: [empty/uniform 38 1]}
  nonzero uint64 jit: {inputs: uulfhwkh, cases: 33, machine: mawc, wrong value: [empty/uniform 63 1]}
  nonzero uint8 jit: {inputs: mdmfgbdb, cases: 33}
  norm_cdf float32 grad: {inputs: escxclqh, cases: 44, ulps: [2.9, 170]}
  norm_cdf float32 jit: {inputs: mbljioon, cases: 44, ulps: [0.6, 140]}
  norm_isf float32 grad: {inputs: wkhhsvmt, cases: 44, machine: mawc, ulps: [0, 1400], inaccurate: [small/log_uniform 36 2000]}
  norm_isf float32 jit: {inputs: kmvknqvg, cases: 44, machine: mawc, ulps: [2.9, 1200], wrong infinity: [medium/landmarks 552, medium/large_mean 552, medium/log_uniform 552, medium/random_bits 552, small/log_uniform 11, small/one_special 1, small/specials 1], inaccurate: [medium/moderate_magnitudes 542 340, small/log_uniform 1 1.6]}
  norm_logcdf float32 grad: {inputs: fgwkgynl, cases: 44, machine: mawc, ulps: [1.9, 390], inaccurate: [edge/small_integers 1 41, large/one_special 10 1200, large/small_integers 5 1.3e4, long/one_special 5 5000, long/small_integers 1 1.1e4, medium/breakpoints 18 6700, medium/dense_sweep 9 630, medium/halves 1 8100, medium/landmarks 55 5.8e6, medium/log_uniform 54 5.6e6, medium/moderate_magnitudes 62 5.7e6, medium/one_magnitude 44 3500, medium/one_special 29 320, medium/ordinary 13 6400, medium/random_bits 26 1.1e4, medium/small_integers 12 360, medium/sparse 228 130, medium/ties 89 740, medium/whole_domain 4 5e6, small/ties 1 180, tile/ordinary 3 2000, tile/small_integers 3 380]}
  norm_logcdf float32 jit: {inputs: zpdncjmx, cases: 44, machine: mawc, ulps: [2.5, 280], wrong infinity: [medium/log_uniform 2], inaccurate: [edge/one_special 3 50, edge/small_integers 5 76, long/one_sign 6 76, long/one_special 1 10, medium/breakpoints 10 5.2, medium/dense_sweep 1 1.1, medium/moderate_magnitudes 5 91, medium/one_magnitude 4 78, medium/small_integers 70 51, medium/whole_domain 6 17, tile/ordinary 14 110]}
  norm_logpdf bfloat16 jit: {inputs: ggofkfwy, cases: 44, ulps: [2.2, 14]}
  norm_logpdf float16 jit: {inputs: ibwgeozo, cases: 44, ulps: [1.8, 120]}
  norm_logpdf float32 const: {inputs: bmvlhjzt, cases: 44, ulps: [1.9, 8.1e4]}
  norm_logpdf float32 donate: {inputs: ukyjdege, cases: 44, ulps: [2.1, 1900]}
  norm_logpdf float32 eager: {inputs: wlocnvxu, cases: 44, ulps: [1.9, 2.1e4]}
  norm_logpdf float32 grad: {inputs: lxcnpbvx, cases: 44, ulps: [1.5, 620]}
  norm_logpdf float32 grad+vmap: {inputs: vtcuwamy, cases: 44, ulps: [1.9, 1000]}
  norm_logpdf float32 jit: {inputs: vuihazcn, cases: 44, ulps: [1.9, 430]}
  norm_logpdf float32 layout: {inputs: hhgegrho, cases: 44, ulps: [2.7, 960]}
  norm_logpdf float32 sharded: {inputs: zdueigpw, cases: 44, ulps: [1.9, 2100]}
  norm_logpdf float32 vmap: {inputs: nfzjenjw, cases: 44, ulps: [2, 2.5e4]}
  norm_logpdf float64 jit: {inputs: dswluvqr, cases: 44, ulps: [2.1, 24]}
  norm_logsf float32 grad: {inputs: xbvpsjnk, cases: 44, machine: mawc, ulps: [1.3, 110], inaccurate: [edge/small_integers 4 360, large/one_special 31 9900, medium/ordinary 22 19, medium/random_bits 1 2.3, small/log_uniform 10 1.7e4, small/one_special 9 9200, small/ordinary 1 4.2, small/small_integers 1 25, small/specials 3 400, tile/ordinary 9 1000]}
  norm_logsf float32 jit: {inputs: erzdzvtm, cases: 44, machine: mawc, ulps: [2.3, 4700], wrong infinity: [medium/before_overflow 4], inaccurate: [large/one_special 21 33, large/small_integers 51 41, long/one_sign 4 6.7, long/one_special 29 1.5, long/ordinary 1 58, medium/breakpoints 1 1.1, medium/dense_sweep 2 6.3, medium/landmarks 1 2.1, medium/log_uniform 1 40, medium/moderate_magnitudes 1 90, medium/ordinary 4 12, medium/ramp 1 36, medium/random_bits 1 15, medium/small_integers 10 41, medium/ties 4 19, small/specials 1 1, tile/small_integers 41 42]}
  norm_pdf float32 grad: {inputs: fqspdelp, cases: 44, ulps: [11, 120]}
  norm_pdf float32 jit: {inputs: gancnngk, cases: 44, ulps: [4.2, 93]}
  norm_ppf float32 grad: {inputs: vmlncnss, cases: 44, ulps: [2.2, 10]}
  norm_ppf float32 jit: {inputs: skgbbpgj, cases: 44, ulps: [0.65, 5.9]}
  norm_sf float32 grad: {inputs: qgfzlnbl, cases: 44, ulps: [9.1, 210]}
  norm_sf float32 jit: {inputs: fngrksbt, cases: 44, ulps: [5.9, 200]}
  not_equal bfloat16 jit: {inputs: muhdukdu, cases: 44}
  not_equal bool jit: {inputs: edygyclx, cases: 33}
  not_equal complex128 jit: {inputs: yiszrjac, cases: 44}
  not_equal complex64 jit: {inputs: momcolau, cases: 44}
  not_equal float16 jit: {inputs: dbaejnph, cases: 44}
  not_equal float32 const: {inputs: zwikifnh, cases: 45}
  not_equal float32 donate: {inputs: uxxcamgy, cases: 45, skipped: [all]}
  not_equal float32 eager: {inputs: leyesijv, cases: 45}
  not_equal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  not_equal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  not_equal float32 jit: {inputs: jpnblpni, cases: 45}
  not_equal float32 layout: {inputs: mkmttkdj, cases: 44}
  not_equal float32 vmap: {inputs: ekcpjtnh, cases: 45}
  not_equal float64 jit: {inputs: tozfflpt, cases: 44}
  not_equal float8_e4m3fn jit: {inputs: ctgainmy, cases: 44}
  not_equal float8_e5m2 jit: {inputs: lzvqodnv, cases: 44}
  not_equal int16 jit: {inputs: vbnutumz, cases: 33}
  not_equal int32 jit: {inputs: ttpctuuf, cases: 34}
  not_equal int64 jit: {inputs: cwyqcvsu, cases: 33}
  not_equal int8 jit: {inputs: gslxkvsr, cases: 33}
  not_equal uint16 jit: {inputs: aqirhlqx, cases: 33}
  not_equal uint32 jit: {inputs: lwvglahp, cases: 34}
  not_equal uint64 jit: {inputs: ykhutgbc, cases: 33}
  not_equal uint8 jit: {inputs: alzyyggh, cases: 33}
  one_hot bfloat16 jit: {inputs: cnwndxqh, cases: 33, ulps: [0, 0]}
  one_hot bool jit: {inputs: nnigdavx, cases: 33}
  one_hot complex128 jit: {inputs: cfxjzmlc, cases: 33, ulps: [0, 0]}
  one_hot complex64 jit: {inputs: wbjokjne, cases: 33, ulps: [0, 0]}
  one_hot float16 jit: {inputs: rglperhz, cases: 33, ulps: [0, 0]}
  one_hot float32 const: {inputs: vvrjptul, cases: 33, ulps: [0, 0]}
  one_hot float32 donate: {inputs: oevhrimx, cases: 33, skipped: [all]}
  one_hot float32 eager: {inputs: qvpklkyk, cases: 33, ulps: [0, 0]}
  one_hot float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  one_hot float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  one_hot float32 jit: {inputs: muoersom, cases: 33, ulps: [0, 0]}
  one_hot float32 layout: {inputs: qmdszyjb, cases: 33, ulps: [0, 0]}
  one_hot float32 sharded: {inputs: tbjyblna, cases: 33, ulps: [0, 0]}
  one_hot float32 vmap: {inputs: fjjsojfo, cases: 33, ulps: [0, 0]}
  one_hot float64 jit: {inputs: wbnuoodh, cases: 33, ulps: [0, 0]}
  one_hot float8_e4m3fn jit: {inputs: qknvmefi, cases: 33, ulps: [0, 0]}
  one_hot float8_e5m2 jit: {inputs: zkvbdhzl, cases: 33, ulps: [0, 0]}
  one_hot int16 jit: {inputs: txleutan, cases: 33}
  one_hot int32 jit: {inputs: vlepwisc, cases: 33}
  one_hot int64 jit: {inputs: mlzdeeto, cases: 33}
  one_hot int8 jit: {inputs: zxvfaiqy, cases: 33}
  one_hot uint16 jit: {inputs: dhehumjl, cases: 33}
  one_hot uint32 jit: {inputs: bnqrhufp, cases: 33}
  one_hot uint64 jit: {inputs: gzinzoey, cases: 33}
  one_hot uint8 jit: {inputs: izvugzcx, cases: 33}
  one_hot_by_any_integer int16 jit: {inputs: keenzdgh, cases: 33}
  one_hot_by_any_integer int32 jit: {inputs: jmgbfycy, cases: 33}
  one_hot_by_any_integer int64 jit: {inputs: avegzxru, cases: 33}
  one_hot_by_any_integer int8 jit: {inputs: mqbdesrh, cases: 33}
  one_hot_by_any_integer uint16 jit: {inputs: tdjcoazu, cases: 33}
  one_hot_by_any_integer uint32 jit: {inputs: yftcxqnc, cases: 33}
  one_hot_by_any_integer uint64 jit: {inputs: mqndwgaj, cases: 33}
  one_hot_by_any_integer uint8 jit: {inputs: caltptbb, cases: 33, machine: mawc, wrong value: [tile/small 1 1, tile/uniform 1 1]}
  ones float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ones float32 jit: {inputs: rehzwfaf, cases: 37, ulps: [0, 0]}
  ones_like float32 grad: {inputs: cuxapxfd, cases: 44, ulps: [0, 0]}
  ones_like float32 jit: {inputs: gpjdbpia, cases: 44, ulps: [0, 0]}
  optimization_barrier bfloat16 jit: {inputs: ldnastqb, cases: 44, ulps: [0, 0]}
  optimization_barrier bool jit: {inputs: tchvjbzm, cases: 33}
  optimization_barrier complex128 jit: {inputs: sjwrcyck, cases: 44, ulps: [0, 0]}
  optimization_barrier complex64 jit: {inputs: nhegmqio, cases: 44, ulps: [0, 0]}
  optimization_barrier float16 jit: {inputs: fxrpvfsl, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 const: {inputs: lugdiuyz, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 donate: {inputs: xreyptqu, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 eager: {inputs: cftkppab, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 grad: {inputs: nydbleef, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 grad+vmap: {inputs: vnmqguxv, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 jit: {inputs: xxauuutm, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 layout: {inputs: ohkpvraz, cases: 44, ulps: [0, 0]}
  optimization_barrier float32 vmap: {inputs: ksdnmcdp, cases: 44, ulps: [0, 0]}
  optimization_barrier float64 jit: {inputs: bpemuyjt, cases: 44, ulps: [0, 0]}
  optimization_barrier float8_e4m3fn jit: {inputs: szzeygwr, cases: 44, ulps: [0, 0]}
  optimization_barrier float8_e5m2 jit: {inputs: bzpsxbuo, cases: 44, ulps: [0, 0]}
  optimization_barrier int16 jit: {inputs: bsvpnywr, cases: 33}
  optimization_barrier int32 jit: {inputs: grselfyn, cases: 33}
  optimization_barrier int64 jit: {inputs: xprsmfbe, cases: 33}
  optimization_barrier int8 jit: {inputs: rjgthqsv, cases: 33}
  optimization_barrier uint16 jit: {inputs: zftzjqma, cases: 33}
  optimization_barrier uint32 jit: {inputs: xgoaqjtu, cases: 33}
  optimization_barrier uint64 jit: {inputs: pfqyguex, cases: 33}
  optimization_barrier uint8 jit: {inputs: imbhrokk, cases: 33}
  outer bfloat16 jit: {inputs: eywgkhve, cases: 44, ulps: [0, 0]}
  outer complex128 jit: {inputs: kzznsccs, cases: 44, ulps: [0.12, 0.98]}
  outer complex64 jit: {inputs: sonxukim, cases: 44, ulps: [0.01, 0.93]}
  outer float16 jit: {inputs: vjjodwcz, cases: 44, ulps: [0, 0]}
  outer float32 const: {inputs: uyofpzgj, cases: 44, ulps: [0, 0]}
  outer float32 donate: {inputs: ghixkzda, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  outer float32 eager: {inputs: vjjdscqb, cases: 44, ulps: [0, 0]}
  outer float32 grad: {inputs: uabjxqwj, cases: 44, ulps: [0, 7.4]}
  outer float32 grad+vmap: {inputs: euhroclh, cases: 44, ulps: [0, 74]}
  outer float32 jit: {inputs: axxlkhno, cases: 44, ulps: [0, 0]}
  outer float32 layout: {inputs: qlkumnrz, cases: 44, ulps: [0, 0]}
  outer float32 vmap: {inputs: yuqhvnma, cases: 44, ulps: [0, 2]}
  outer float64 jit: {inputs: meaplabc, cases: 44, ulps: [0, 0.5]}
  outer float8_e4m3fn jit: {inputs: cqsprcwq, cases: 44, ulps: [0, 0]}
  outer float8_e5m2 jit: {inputs: szcienrx, cases: 44, ulps: [0, 0]}
  outer int16 jit: {inputs: ambbrmha, cases: 33}
  outer int32 jit: {inputs: hmgwsoan, cases: 33}
  outer int64 jit: {inputs: muoenojz, cases: 33}
  outer int8 jit: {inputs: rxvzyrdl, cases: 33}
  outer uint16 jit: {inputs: gqvxbpbc, cases: 33}
  outer uint32 jit: {inputs: vgdzvfsl, cases: 33}
  outer uint64 jit: {inputs: qmzswcur, cases: 33}
  outer uint8 jit: {inputs: lwcxaogo, cases: 33}
  outer_flat float32 grad: {inputs: ekslxowl, cases: 44, ulps: [0, 1.7]}
  outer_flat float32 jit: {inputs: eyfpsetc, cases: 44, ulps: [0, 0]}
  owens_t bfloat16 jit: {inputs: vzakjjuf, cases: 44, wrong dtype: [all]}
  owens_t float16 jit: {inputs: nxrhjfef, cases: 44, wrong dtype: [all]}
  owens_t float32 const: {inputs: krdmjmcg, cases: 44, ulps: [1.8, 120]}
  owens_t float32 donate: {inputs: scprjgvn, cases: 44, ulps: [2.7, 120], skipped: [edge]}
  owens_t float32 eager: {inputs: heuozndz, cases: 44, ulps: [1.5, 81]}
  owens_t float32 grad: {inputs: cpnitlio, cases: 44, ulps: [0.31, 42]}
  owens_t float32 grad+vmap: {inputs: oiweqpfj, cases: 44, machine: mawc, ulps: [1.8, 37], wrong NaN: [large/small_integers 25]}
  owens_t float32 jit: {inputs: ktrusdjf, cases: 40, ulps: [2.2, 100]}
  owens_t float32 layout: {inputs: goexdchb, cases: 44, ulps: [3.3, 150]}
  owens_t float32 vmap: {inputs: eltmlijf, cases: 44, ulps: [2.2, 75]}
  owens_t float64 jit: {inputs: irnalefi, cases: 44, machine: mawc, ulps: [2, 1500], inaccurate: [medium/dense_sweep 65 2.3e6]}
  packbits bool jit: {inputs: llayacou, cases: 33}
  packbits int32 jit: {inputs: aaxemizb, cases: 33}
  packbits uint8 jit: {inputs: sdcmosby, cases: 33}
  pad bfloat16 jit: {inputs: rljwtdhq, cases: 44, ulps: [0, 0]}
  pad bool jit: {inputs: hmwgfmve, cases: 33}
  pad complex128 jit: {inputs: sqhqpbxo, cases: 44, ulps: [0, 0]}
  pad complex64 jit: {inputs: xjjjrvao, cases: 44, ulps: [0, 0]}
  pad float16 jit: {inputs: qnmrsphh, cases: 44, ulps: [0, 0]}
  pad float32 const: {inputs: onbdbpcz, cases: 45, ulps: [0, 0]}
  pad float32 donate: {inputs: mxkelfnc, cases: 45, ulps: [0, 0], skipped: [edge, empty, example1, large, long, many_axes, medium, small, tile]}
  pad float32 eager: {inputs: equhbnxz, cases: 45, ulps: [0, 0]}
  pad float32 grad: {inputs: ytjhybow, cases: 46, witnesses: [cyqmr], ulps: [0, 0], error: [empty, small, witness-cyqmr]}
  pad float32 grad+vmap: {inputs: qmqmpsvv, cases: 45, ulps: [0, 0]}
  pad float32 jit: {inputs: oydzamtj, cases: 45, ulps: [0, 0]}
  pad float32 layout: {inputs: pkrlmnqm, cases: 44, ulps: [0, 0]}
  pad float32 vmap: {inputs: gtpuempl, cases: 45, ulps: [0, 0]}
  pad float64 jit: {inputs: tvkwgiit, cases: 44, ulps: [0, 0]}
  pad float8_e4m3fn jit: {inputs: vlfogmnr, cases: 44, ulps: [0, 0]}
  pad float8_e5m2 jit: {inputs: xyfpmtfv, cases: 44, ulps: [0, 0]}
  pad int16 jit: {inputs: ptubzscn, cases: 33}
  pad int32 jit: {inputs: jmhkoyzk, cases: 33}
  pad int64 jit: {inputs: pgnphsvl, cases: 33}
  pad int8 jit: {inputs: aemklsdo, cases: 33}
  pad uint16 jit: {inputs: vtfxashn, cases: 33}
  pad uint32 jit: {inputs: qpwizocs, cases: 33}
  pad uint64 jit: {inputs: aexbchqt, cases: 33}
  pad uint8 jit: {inputs: ffeiwdbe, cases: 33}
  pad_by_statistic float32 grad: {inputs: gshhmfaw, cases: 44, elements: 1613, ulps: [0, 0.75], excused: [medium/specials 2]}
  pad_by_statistic float32 jit: {inputs: nokcajzj, cases: 44, ulps: [0, 0.83]}
  pad_from_edges bfloat16 jit: {inputs: sxmndxri, cases: 44, ulps: [0, 0]}
  pad_from_edges bool jit: {inputs: xsoacpct, cases: 33}
  pad_from_edges complex128 jit: {inputs: vogvgglj, cases: 44, ulps: [0, 0]}
  pad_from_edges complex64 jit: {inputs: yzbpmyjt, cases: 44, ulps: [0, 0]}
  pad_from_edges float16 jit: {inputs: ypjnwhfe, cases: 44, ulps: [0, 0]}
  pad_from_edges float32 const: {inputs: hkhhguds, cases: 44, ulps: [0, 0]}
  pad_from_edges float32 donate: {inputs: zlbfsxsj, cases: 44, skipped: [all]}
  pad_from_edges float32 eager: {inputs: zndwjzuy, cases: 44, ulps: [0, 0]}
  pad_from_edges float32 grad: {inputs: kevbdhdb, cases: 44, ulps: [0, 1.2]}
  pad_from_edges float32 grad+vmap: {inputs: mrtuvuwv, cases: 44, ulps: [0, 0.88]}
  pad_from_edges float32 jit: {inputs: mxhuxltv, cases: 44, ulps: [0, 0]}
  pad_from_edges float32 layout: {inputs: olejcxfe, cases: 44, ulps: [0, 0]}
  pad_from_edges float32 vmap: {inputs: ycfergpo, cases: 44, ulps: [0, 0]}
  pad_from_edges float64 jit: {inputs: pdzxbomb, cases: 44, ulps: [0, 0]}
  pad_from_edges float8_e4m3fn jit: {inputs: cimertcm, cases: 44, ulps: [0, 0]}
  pad_from_edges float8_e5m2 jit: {inputs: itgoudvf, cases: 44, ulps: [0, 0]}
  pad_from_edges int16 jit: {inputs: kwkxvpjk, cases: 33}
  pad_from_edges int32 jit: {inputs: orthtiwn, cases: 33}
  pad_from_edges int64 jit: {inputs: pauehmzg, cases: 33}
  pad_from_edges int8 jit: {inputs: pfsmbapc, cases: 33}
  pad_from_edges uint16 jit: {inputs: mcsnkhjv, cases: 33}
  pad_from_edges uint32 jit: {inputs: ylmztclg, cases: 33}
  pad_from_edges uint64 jit: {inputs: asgomojj, cases: 33}
  pad_from_edges uint8 jit: {inputs: jpjvfmly, cases: 33}
  pad_with_ramp float32 grad: {inputs: wcielhsx, cases: 44, ulps: [0, 0.1]}
  pad_with_ramp float32 jit: {inputs: pnlyzhih, cases: 44, ulps: [0, 0.65]}
  pallas_decode_attention float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_decode_attention float32 jit: {inputs: vbzqbokg, cases: 44, elements: 17216, ulps: [2, 29], excused: [medium/breakpoints 3, medium/log_uniform 12, medium/random_bits 8, small/specials 6]}
  pallas_flash_attention float32 grad: {inputs: lpemiqai, cases: 44, elements: 1316864, ulps: [6.6, 650], excused: [large/small_integers 125, many_axes/ramp 10, medium/before_overflow 560, medium/breakpoints 50, medium/dense_sweep 2078, medium/landmarks 20, medium/log_uniform 1, medium/specials 2897, medium/ties 1730, medium/whole_domain 771, scalar/small_integers 22, scalar/specials 12]}
  pallas_flash_attention float32 jit: {inputs: cxwnsrqk, cases: 44, elements: 679936, ulps: [3.7, 89], excused: [edge/one_special 1, long/small_integers 6, medium/breakpoints 1, scalar/specials 2, small/one_special 16382, small/specials 63]}
  pallas_gmm float32 grad: {inputs: wasztxmt, imports: xkzzglbs, cases: 44, elements: 21303, ulps: [0.71, 2.2], excused: [long/small_integers 69, medium/ties 91, small/small_integers 11]}
  pallas_gmm float32 jit: {inputs: hnqvcuvk, imports: xkzzglbs, cases: 44, elements: 62432, ulps: [0.18, 9.8], excused: [many_axes/ramp 10, medium/breakpoints 77, medium/landmarks 3, medium/log_uniform 1, medium/specials 90, scalar/specials 3, small/log_uniform 2, small/specials 29]}
  pallas_gpu_paged_attention float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_gpu_paged_attention float32 jit: {inputs: rswwpagv, cases: 44, elements: 41744, ulps: [2, 29], excused: [medium/before_overflow 56, medium/landmarks 84, medium/log_uniform 184, medium/ordinary 92, medium/specials 48, scalar/specials 1, small/specials 56]}
  pallas_layer_norm float32 grad: {inputs: pilraibi, cases: 44, elements: 14776, ulps: [0.91, 500], excused: [medium/breakpoints 8, medium/landmarks 8, medium/log_uniform 8, medium/one_special 8, medium/random_bits 8, medium/specials 8, scalar/one_special 1, small/log_uniform 11, small/specials 11]}
  pallas_layer_norm float32 jit: {inputs: gscbanfm, cases: 43, elements: 110120, ulps: [0.45, 2600], excused: [medium/before_overflow 192, medium/breakpoints 38, medium/landmarks 134, medium/log_uniform 128, medium/moderate_magnitudes 8, medium/random_bits 120]}
  pallas_matmul float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_matmul float32 jit: {inputs: purlvntx, cases: 47, elements: 312320, machine: mawc, witnesses: [oxabi, wsohg, yszuw], ulps: [1.1, 2.8], wrong NaN: [large/small_integers 96, witness-oxabi 32], wrong infinity: [large/small_integers 5 7000, witness-yszuw 32], inaccurate: [edge/one_special 9215 9.1e4, edge/ordinary 9216 1.3e5, edge/small_integers 8933 1e5, large/one_special 3072 6.5e4, large/small_integers 432 4.3e4, scalar/one_special 992 8.9e4, scalar/ordinary 1024 7.9e4, scalar/small_integers 1013 5.3e4, witness-wsohg 32 4.1e4], excused: [medium/breakpoints 238, medium/halves 2535, medium/landmarks 199, medium/log_uniform 8673, medium/one_sign 9, medium/random_bits 3598, small/log_uniform 8349]}
  pallas_mha float32 grad: {inputs: hipwqymm, cases: 44, elements: 231936, ulps: [5.2, 1100], excused: [long/ordinary 2048, many_axes/ramp 24, medium/one_sign 493, scalar/one_special 60, small/ordinary 82, small/specials 36, small/ties 2]}
  pallas_mha float32 jit: {inputs: prxmhbhn, cases: 44, elements: 192768, ulps: [3.7, 46], excused: [medium/one_magnitude 10, scalar/specials 32, small/log_uniform 4, small/specials 8]}
  pallas_quantized_matmul float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_quantized_matmul float32 jit: {inputs: cyadjecg, cases: 44, elements: 187392, ulps: [0.36, 1.2], excused: [long/one_special 761, long/ordinary 576, medium/breakpoints 243, medium/halves 128, medium/landmarks 69, medium/log_uniform 576, medium/moderate_magnitudes 416, medium/ramp 190, medium/random_bits 96, medium/specials 252, scalar/specials 96, small/ordinary 480, small/small_integers 1183, small/specials 480, small/ties 1208]}
  pallas_rms_norm float32 grad: {inputs: jmkltedd, cases: 44, elements: 8651, ulps: [0.5, 2.5], excused: [edge/one_special 106, edge/ordinary 128, large/one_special 1, medium/breakpoints 12, medium/landmarks 15, medium/log_uniform 15, medium/random_bits 15, medium/specials 15, scalar/one_special 1]}
  pallas_rms_norm float32 jit: {inputs: pzegatcy, cases: 44, elements: 89289, ulps: [0, 2.6], excused: [large/small_integers 42, medium/before_overflow 243, medium/landmarks 40, medium/log_uniform 11, medium/random_bits 27, small/log_uniform 3]}
  pallas_softmax float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_softmax float32 jit: {inputs: khjkpgfe, cases: 44, elements: 58449, ulps: [1.1, 4.7], excused: [medium/ramp 210, medium/whole_domain 141]}
  pallas_splash_attention float32 grad: {inputs: vonswosm, cases: 44, elements: 1208320, ulps: [5.1, 270], excused: [edge/one_special 37, many_axes/ramp 15, medium/one_sign 1732, medium/ramp 545, small/log_uniform 12, small/one_special 26, small/ordinary 610, small/specials 127, small/ties 717, tile/ordinary 2, tile/small_integers 376]}
  pallas_splash_attention float32 jit: {inputs: cogdhkqw, cases: 44, elements: 811008, ulps: [5.7, 230], excused: [large/one_special 3, long/small_integers 1, small/log_uniform 18, small/small_integers 7]}
  pallas_tgmm float32 grad: {inputs: kbjsrlfn, imports: xkzzglbs, cases: 0, elements: 0, skipped: [all]}
  pallas_tgmm float32 jit: {inputs: hiaklqzb, imports: xkzzglbs, cases: 44, elements: 18885, ulps: [1, 4.5], excused: [edge/small_integers 127, medium/before_overflow 26, medium/breakpoints 24, medium/halves 58, medium/landmarks 61, medium/log_uniform 177, medium/random_bits 8, medium/specials 9, small/log_uniform 46]}
  pallas_tpu_paged_attention float32 grad: {inputs: kbjsrlfn, cases: 0, elements: 0, skipped: [all]}
  pallas_tpu_paged_attention float32 jit: {inputs: noflbkmi, cases: 45, elements: 66800, machine: mawc, witnesses: [mjqhr], ulps: [0, 3.6], inaccurate: [edge/one_special 189 120, edge/ordinary 188 130, empty/ordinary 32 100, large/one_special 200 120, large/small_integers 377 130, long/one_sign 254 130, long/one_special 248 150, long/ordinary 256 180, many_axes/ordinary 187 120, medium/before_overflow 3009 350, medium/breakpoints 1355 180, medium/dense_sweep 3072 150, medium/halves 613 54, medium/landmarks 2675 210, medium/large_mean 2997 14, medium/log_uniform 3032 170, medium/moderate_magnitudes 2950 190, medium/near_one 2960 99, medium/one_magnitude 1780 260, medium/one_sign 3016 180, medium/one_special 2307 270, medium/ordinary 3023 220, medium/ramp 1572 190, medium/random_bits 1801 150, medium/sparse 3 1.8, medium/ties 3072 52, medium/whole_domain 3032 180, scalar/one_special 62 160, scalar/ordinary 62 160, scalar/small_integers 64 150, scalar/specials 27 43, small/log_uniform 256 21, small/one_special 256 170, small/ordinary 256 87, small/small_integers 168 110, small/specials 224 32, small/ties 253 160, tile/ordinary 375 140, tile/small_integers 374 170, witness-mjqhr 1 110], excused: [medium/specials 53]}
  pareto_cdf float32 grad: {inputs: yqwrfrzn, cases: 44, machine: mawc, ulps: [1.2, 130], wrong NaN: [edge/one_special 20, edge/ordinary 44, edge/small_integers 64, large/one_special 1, large/small_integers 4, long/one_special 40, long/ordinary 71, long/small_integers 16, many_axes/ordinary 2, medium/dense_sweep 179, medium/halves 97, medium/landmarks 237, medium/large_mean 360, medium/log_uniform 255, medium/moderate_magnitudes 184, medium/near_one 157, medium/one_magnitude 351, medium/one_special 338, medium/ordinary 184, medium/ramp 360, medium/random_bits 217, medium/small_integers 195, medium/sparse 246, medium/specials 271, medium/ties 360, medium/whole_domain 162, tile/ordinary 551, tile/small_integers 536]}
  pareto_cdf float32 jit: {inputs: kasjoqfl, cases: 44, ulps: [2.7, 2200]}
  pareto_logcdf float32 grad: {inputs: ahlikrmj, cases: 44, elements: 4185, machine: mawc, ulps: [31, 1100], wrong infinity: [medium/breakpoints 10, medium/halves 1], inaccurate: [medium/breakpoints 8 1300, medium/moderate_magnitudes 5 3.4, medium/one_special 1 2], excused: [medium/landmarks 6, medium/log_uniform 7, medium/ramp 20, medium/random_bits 8, medium/specials 55, medium/whole_domain 1, scalar/one_special 1, scalar/specials 1, small/log_uniform 3]}
  pareto_logcdf float32 jit: {inputs: razfljvu, cases: 44, ulps: [1.9, 1200]}
  pareto_logpdf float32 grad: {inputs: tdgiazgz, cases: 44, ulps: [1, 980]}
  pareto_logpdf float32 jit: {inputs: alojfgcv, cases: 44, ulps: [1.7, 120]}
  pareto_logsf float32 grad: {inputs: twpukyfo, cases: 44, machine: mawc, ulps: [0.97, 2.9], wrong NaN: [medium/log_uniform 19, medium/specials 19]}
  pareto_logsf float32 jit: {inputs: mojeykgh, cases: 44, ulps: [0.54, 1.6e4]}
  pareto_pdf float32 grad: {inputs: hbckydaj, cases: 44, ulps: [0.96, 98]}
  pareto_pdf float32 jit: {inputs: pxtfgeme, cases: 44, ulps: [3.5, 760]}
  pareto_ppf float32 grad: {inputs: oyndrrrp, cases: 44, ulps: [0.33, 2200]}
  pareto_ppf float32 jit: {inputs: espqkrkt, cases: 44, ulps: [1.2, 900]}
  pareto_sf float32 grad: {inputs: nouzhefs, cases: 44, machine: mawc, ulps: [1.5, 750], wrong NaN: [long/ordinary 1, long/small_integers 7, medium/landmarks 1, medium/ramp 12, medium/small_integers 1, medium/sparse 1, tile/small_integers 122]}
  pareto_sf float32 jit: {inputs: ughbdrpj, cases: 44, ulps: [1.2, 250]}
  partition bfloat16 jit: {inputs: zimqdric, cases: 44, ulps: [0, 0]}
  partition float16 jit: {inputs: mtblnwmy, cases: 44, ulps: [0, 0]}
  partition float32 const: {inputs: anqladbu, cases: 44, ulps: [0, 0]}
  partition float32 donate: {inputs: pnkkbwlh, cases: 44, ulps: [0, 0]}
  partition float32 eager: {inputs: ggoxwyrv, cases: 44, ulps: [0, 0]}
  partition float32 grad: {inputs: qcimjqos, cases: 44, skipped: [all]}
  partition float32 grad+vmap: {inputs: cwqpzeil, cases: 44, skipped: [all]}
  partition float32 jit: {inputs: olfzbydh, cases: 44, ulps: [0, 0]}
  partition float32 layout: {inputs: fppjtmqk, cases: 44, ulps: [0, 0]}
  partition float32 vmap: {inputs: lmbjyyyv, cases: 44, ulps: [0, 0]}
  partition float64 jit: {inputs: twkcksbd, cases: 43, ulps: [0, 0]}
  partition int16 jit: {inputs: wdilyxna, cases: 33, machine: mawc, wrong value: [long/powers_of_two 6 1, medium/limits 1165 6.6e4, medium/powers_of_two 101 3.3e4, small/limits 38 3.3e4]}
  partition int32 jit: {inputs: gxpdzdlm, cases: 33, machine: mawc, wrong value: [medium/limits 184 2.1e9, medium/powers_of_two 42 2e9, small/limits 12 2.1e9]}
  partition int64 jit: {inputs: bkxcqljb, cases: 33, machine: mawc, wrong value: [long/one_different 1 9.2e18, long/powers_of_two 335 4.6e18, medium/limits 552 9.2e18, medium/powers_of_two 300 8.1e18, small/limits 42 9.2e18]}
  partition int8 jit: {inputs: qakfefge, cases: 33, machine: mawc, wrong value: [edge/one_different 1 82, long/powers_of_two 5 1, long/uniform 5 1, medium/limits 202 130, medium/powers_of_two 116 120, medium/ramp 25 230, medium/uniform 5 25, small/limits 7 260]}
  partition uint16 jit: {inputs: urjivsfx, cases: 33}
  partition uint32 jit: {inputs: ehikcxqh, cases: 32}
  partition uint64 jit: {inputs: hcyihdkf, cases: 33}
  partition uint8 jit: {inputs: jxtgcuvd, cases: 33}
  pascal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  pascal float32 jit: {inputs: qjizyawb, cases: 44, machine: mawc, ulps: [8, 13], inaccurate: [edge/one_special 5 1.8, edge/ordinary 5 1.8, edge/small_integers 5 1.8, large/one_special 11 2.2, large/small_integers 11 2.2]}
  percentile float32 grad: {inputs: flqdwyrz, cases: 44, ulps: [0, 0]}
  percentile float32 jit: {inputs: vxblqyee, cases: 48, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 1, medium/landmarks 1]}
  permute_dims float32 grad: {inputs: ocyhxghv, cases: 44, ulps: [0, 0]}
  permute_dims float32 jit: {inputs: grcvhtpw, cases: 44, ulps: [0, 0]}
  piecewise float32 grad: {inputs: tyuywnae, cases: 44, ulps: [0, 0]}
  piecewise float32 jit: {inputs: xxanhuup, cases: 44, ulps: [0, 0]}
  pinv complex128 jit: {inputs: bmhyjgvp, cases: 44, ulps: [1.1, 54]}
  pinv complex64 jit: {inputs: erjeprsp, cases: 44, ulps: [6.9, 250]}
  pinv float32 const: {inputs: ppjmppod, cases: 44, ulps: [5.6, 61]}
  pinv float32 donate: {inputs: csxtupds, cases: 44, ulps: [1.6, 15], skipped: [edge, empty, large, many_axes, medium, small, tile]}
  pinv float32 eager: {inputs: bgrpdflg, cases: 44, ulps: [7.7, 110]}
  pinv float32 grad: {inputs: lvytshpm, imports: pirttuzr, cases: 44, elements: 64266, ulps: [14, 1.7e4]}
  pinv float32 grad+vmap: {inputs: gyplgkmg, imports: pirttuzr, cases: 44, elements: 147840, ulps: [10, 290], excused: [small/specials 9, tile/ordinary 1]}
  pinv float32 jit: {inputs: jjyrqwnl, cases: 44, ulps: [4.4, 120]}
  pinv float32 layout: {inputs: qbicgyid, cases: 44, ulps: [9.9, 85]}
  pinv float32 vmap: {inputs: fenfztqa, cases: 44, ulps: [9.1, 110]}
  pinv float64 jit: {inputs: jbidmviy, cases: 44, ulps: [0.25, 8]}
  pivoted_qr float32 grad: {inputs: dwlbaczu, cases: 44, skipped: [all]}
  pivoted_qr float32 jit: {inputs: fsxzjzld, cases: 41, ulps: [3.3, 23]}
  place float32 grad: {inputs: pezpxdvd, cases: 44, ulps: [0, 1]}
  place float32 jit: {inputs: fqoizgan, cases: 44, ulps: [0, 0]}
  pmax bfloat16 jit: {inputs: wmrzyndl, cases: 37, machine: mawc, ulps: [0, 0], wrong NaN: [medium/random_bits 40, medium/specials 416, small/specials 44]}
  pmax bool jit: {inputs: kwdvonlw, cases: 26}
  pmax float16 jit: {inputs: mpuuyntd, cases: 36, machine: mawc, ulps: [0, 0], wrong NaN: [edge/one_special 4, medium/one_special 4, medium/random_bits 452, medium/specials 1184, scalar/one_special 4, small/specials 48]}
  pmax float32 const: {inputs: esqiydmx, cases: 34, machine: mawc, ulps: [0, 0], wrong NaN: [medium/one_special 4, medium/random_bits 32, medium/specials 944, small/one_special 4, small/specials 24]}
  pmax float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  pmax float32 eager: {inputs: jvmlppnt, cases: 33, machine: mawc, witnesses: [trbac], ulps: [0, 0], wrong NaN: [medium/random_bits 20, medium/specials 516, scalar/one_special 4, small/specials 4, witness-trbac 4]}
  pmax float32 grad: {inputs: tzmnebsi, cases: 35, unsupported: [all]}
  pmax float32 grad+vmap: {inputs: emgsuxey, cases: 44, unsupported: [all]}
  pmax float32 jit: {inputs: ftlwushb, cases: 36, machine: mawc, ulps: [0, 0], wrong NaN: [medium/one_special 4, medium/random_bits 28, medium/specials 432, small/specials 152]}
  pmax float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  pmax float32 vmap: {inputs: dshdjltx, cases: 42, machine: mawc, ulps: [0, 0], wrong NaN: [long/one_special 4, medium/random_bits 196, medium/specials 2628, scalar/specials 4, small/specials 12]}
  pmax float64 jit: {inputs: zucgqshx, cases: 37, machine: mawc, ulps: [0, 0], wrong NaN: [medium/specials 872, small/specials 48]}
  pmax float8_e4m3fn jit: {inputs: odwhjugd, cases: 35, machine: mawc, ulps: [0, 0], wrong NaN: [medium/random_bits 60, medium/specials 660, scalar/one_special 4, small/specials 12]}
  pmax float8_e5m2 jit: {inputs: ggwveliw, cases: 35, machine: mawc, ulps: [0, 0], wrong NaN: [medium/random_bits 232, medium/specials 656, scalar/specials 4, small/specials 16]}
  pmax int16 jit: {inputs: qspfyptu, cases: 28}
  pmax int32 jit: {inputs: rpcgpqyd, cases: 27}
  pmax int64 jit: {inputs: gfaxtctm, cases: 27}
  pmax int8 jit: {inputs: rnsfnooa, cases: 30}
  pmax uint16 jit: {inputs: xuzvfqmi, cases: 26}
  pmax uint32 jit: {inputs: vnhdvhrg, cases: 32}
  pmax uint64 jit: {inputs: vrweqoyk, cases: 29}
  pmax uint8 jit: {inputs: wmztrqkk, cases: 29}
  pmin bfloat16 jit: {inputs: nsrjjqex, cases: 40, machine: mawc, ulps: [0, 0], wrong NaN: [long/one_special 4, medium/random_bits 28, medium/specials 668, scalar/one_special 4, small/one_special 4, small/specials 44]}
  pmin bool jit: {inputs: xocgngya, cases: 27}
  pmin float16 jit: {inputs: mjcyimet, cases: 40, machine: mawc, ulps: [0, 0], wrong NaN: [medium/one_special 4, medium/random_bits 256, medium/specials 572, small/specials 8]}
  pmin float32 const: {inputs: tbofgzqr, cases: 38, machine: mawc, ulps: [0, 0], wrong NaN: [edge/one_special 4, medium/random_bits 40, medium/specials 820, scalar/one_special 4, small/one_special 4, small/specials 280]}
  pmin float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  pmin float32 eager: {inputs: vystkojh, cases: 39, machine: mawc, ulps: [0, 0], wrong NaN: [medium/random_bits 108, medium/specials 1596, scalar/specials 4, small/specials 36]}
  pmin float32 grad: {inputs: dxnlywca, cases: 40, unsupported: [all]}
  pmin float32 grad+vmap: {inputs: efrdesao, cases: 42, unsupported: [all]}
  pmin float32 jit: {inputs: dyibabos, cases: 45, machine: mawc, witnesses: [rpwrq], ulps: [0, 0], wrong NaN: [large/one_special 4, medium/random_bits 144, medium/specials 2852, scalar/one_special 4, small/specials 124, witness-rpwrq 4]}
  pmin float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  pmin float32 vmap: {inputs: jldrepjr, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/one_special 4, medium/random_bits 388, medium/specials 6416, scalar/specials 8, small/specials 568]}
  pmin float64 jit: {inputs: vhpkofah, cases: 32, machine: mawc, ulps: [0, 0], wrong NaN: [medium/one_special 4, medium/random_bits 4, medium/specials 884, scalar/one_special 4, scalar/specials 4, small/specials 4]}
  pmin float8_e4m3fn jit: {inputs: gblttapr, cases: 38, machine: mawc, ulps: [0, 0], wrong NaN: [medium/random_bits 80, medium/specials 800, small/one_special 4, small/specials 24]}
  pmin float8_e5m2 jit: {inputs: kgodaeks, cases: 38, machine: mawc, ulps: [0, 0], wrong NaN: [long/one_special 4, medium/random_bits 292, medium/specials 896, scalar/one_special 4, scalar/specials 4, small/specials 12]}
  pmin int16 jit: {inputs: bmqxkagt, cases: 26}
  pmin int32 jit: {inputs: txxjoptn, cases: 25}
  pmin int64 jit: {inputs: twgcfjiq, cases: 27}
  pmin int8 jit: {inputs: mkzfqcez, cases: 33}
  pmin uint16 jit: {inputs: rrldpgyt, cases: 28}
  pmin uint32 jit: {inputs: qdinagzz, cases: 24}
  pmin uint64 jit: {inputs: gveeskjn, cases: 24}
  pmin uint8 jit: {inputs: uarmwyak, cases: 26}
  poch bfloat16 jit: {inputs: bluhmdhz, cases: 44, machine: mawc, ulps: [0, 1.8], wrong NaN: [edge/one_special 15, edge/small_integers 14, large/one_special 2, large/small_integers 11, long/one_sign 8, long/small_integers 4, many_axes/ramp 1, medium/before_overflow 100, medium/breakpoints 21, medium/dense_sweep 6, medium/halves 28, medium/landmarks 102, medium/large_mean 153, medium/log_uniform 43, medium/moderate_magnitudes 39, medium/one_magnitude 3, medium/one_sign 140, medium/one_special 27, medium/ordinary 16, medium/ramp 12, medium/random_bits 33, medium/small_integers 70, medium/specials 30, medium/ties 10, medium/whole_domain 3, small/log_uniform 5, small/ordinary 1, small/specials 2, small/ties 24, tile/small_integers 9], wrong infinity: [medium/halves 9, medium/moderate_magnitudes 1], inaccurate: [medium/landmarks 2 1.7, medium/log_uniform 10 2.5, medium/moderate_magnitudes 2 2.1, medium/random_bits 9 5.6]}
  poch float16 jit: {inputs: onndvpnb, cases: 44, machine: mawc, ulps: [2.1, 17], wrong NaN: [edge/one_special 2, edge/ordinary 7, edge/small_integers 12, large/small_integers 14, long/small_integers 4, many_axes/ramp 6, medium/breakpoints 1, medium/dense_sweep 6, medium/landmarks 12, medium/large_mean 12, medium/log_uniform 12, medium/moderate_magnitudes 8, medium/one_magnitude 6, medium/one_special 12, medium/ramp 1, medium/random_bits 4, medium/small_integers 9, medium/specials 5, medium/whole_domain 6, scalar/one_special 1, scalar/specials 1, small/log_uniform 7, small/ordinary 1, small/small_integers 7, small/specials 10, tile/ordinary 68, tile/small_integers 131], wrong infinity: [edge/ordinary 2, edge/small_integers 2, many_axes/ramp 1, tile/ordinary 17], inaccurate: [medium/dense_sweep 3 47, medium/whole_domain 1 16, tile/ordinary 7 29]}
  poch float32 const: {inputs: vexfzeev, cases: 44, machine: mawc, ulps: [19, 3700], wrong NaN: [edge/one_special 1, edge/small_integers 31, long/small_integers 19, medium/breakpoints 33, medium/halves 36, medium/landmarks 126, medium/log_uniform 63, medium/moderate_magnitudes 77, medium/ramp 219, medium/random_bits 61, medium/small_integers 102, medium/specials 56, medium/whole_domain 108, scalar/specials 1, tile/small_integers 135], wrong infinity: [medium/ramp 2, medium/whole_domain 7], inaccurate: [medium/whole_domain 3 1600]}
  poch float32 donate: {inputs: cmlpuzyl, cases: 44, machine: mawc, ulps: [19, 1700], skipped: [small], wrong NaN: [edge/one_special 1, edge/small_integers 12, large/one_special 3, large/small_integers 13, long/one_special 1, long/small_integers 10, medium/breakpoints 28, medium/halves 55, medium/landmarks 114, medium/large_mean 142, medium/log_uniform 43, medium/moderate_magnitudes 85, medium/one_magnitude 108, medium/one_sign 8, medium/one_special 1, medium/ramp 162, medium/random_bits 55, medium/small_integers 96, medium/specials 51, medium/whole_domain 132, scalar/one_special 1, tile/small_integers 79], wrong infinity: [medium/moderate_magnitudes 1, medium/ramp 2, medium/whole_domain 1], inaccurate: [medium/moderate_magnitudes 1 4400, medium/ramp 3 3900]}
  poch float32 eager: {inputs: tfcyuxrk, cases: 44, machine: mawc, ulps: [30, 1200], wrong NaN: [edge/small_integers 8, large/small_integers 3, long/small_integers 15, medium/before_overflow 17, medium/large_mean 17, medium/moderate_magnitudes 14, medium/one_sign 17, medium/one_special 17, medium/small_integers 17, scalar/one_special 1, scalar/small_integers 1, small/log_uniform 7, small/small_integers 11, small/specials 2, tile/small_integers 118]}
  poch float32 grad: {inputs: velailnf, cases: 47, machine: mawc, witnesses: [igcbh, nahfl, nvngg], ulps: [30, 8900], wrong NaN: [edge/one_special 1, edge/small_integers 4, large/one_special 1, long/small_integers 1, many_axes/ramp 1, medium/before_overflow 16, medium/breakpoints 1, medium/dense_sweep 2, medium/halves 13, medium/large_mean 16, medium/log_uniform 1, medium/moderate_magnitudes 3, medium/one_sign 11, medium/random_bits 3, medium/whole_domain 10, witness-nahfl 1], wrong infinity: [medium/dense_sweep 1, witness-nvngg 1], inaccurate: [medium/dense_sweep 1 1100, witness-igcbh 1 240]}
  poch float32 grad+vmap: {inputs: ozpevcvf, cases: 44, machine: mawc, ulps: [33, 7.5e4], wrong NaN: [long/one_special 1, many_axes/ramp 15, medium/dense_sweep 17, medium/large_mean 17, medium/one_special 1, medium/ramp 3, medium/small_integers 9, medium/whole_domain 6, small/small_integers 24, small/specials 4], wrong infinity: [medium/one_special 3]}
  poch float32 jit: {inputs: iknqsdza, cases: 47, machine: mawc, witnesses: [cazhd, ptrga, zlgvj], ulps: [27, 1600], wrong NaN: [large/small_integers 176, long/small_integers 11, medium/before_overflow 224, medium/landmarks 73, medium/large_mean 224, medium/log_uniform 7, medium/moderate_magnitudes 7, medium/one_special 99, medium/ramp 188, medium/small_integers 217, medium/specials 87, medium/whole_domain 136, small/log_uniform 10, small/one_special 1, small/small_integers 10, small/specials 7, tile/small_integers 9, witness-zlgvj 1], wrong infinity: [medium/halves 11, medium/random_bits 16, witness-ptrga 1], inaccurate: [witness-cazhd 1 4000]}
  poch float32 layout: {inputs: rjmlodzy, cases: 44, machine: mawc, ulps: [28, 610], wrong NaN: [edge/small_integers 31, empty/ordinary 7, large/small_integers 32, long/one_special 1, long/small_integers 15, medium/before_overflow 221, medium/breakpoints 27, medium/dense_sweep 31, medium/halves 64, medium/landmarks 126, medium/large_mean 221, medium/log_uniform 63, medium/moderate_magnitudes 95, medium/one_magnitude 5, medium/one_sign 190, medium/ramp 91, medium/random_bits 55, medium/small_integers 142, medium/specials 42, medium/whole_domain 92, scalar/small_integers 25, scalar/specials 20, small/small_integers 14, small/specials 8, tile/small_integers 136], wrong infinity: [many_axes/ramp 2, medium/landmarks 3, medium/one_sign 4, medium/whole_domain 6], inaccurate: [medium/dense_sweep 6 1400, medium/halves 1 3300, medium/whole_domain 7 3900]}
  poch float32 vmap: {inputs: hiotrubf, cases: 44, machine: mawc, ulps: [31, 9400], wrong NaN: [edge/small_integers 40, large/one_special 14, large/small_integers 349, long/small_integers 84, medium/breakpoints 36, medium/halves 90, medium/landmarks 77, medium/large_mean 144, medium/log_uniform 52, medium/moderate_magnitudes 72, medium/one_magnitude 89, medium/one_special 4, medium/ramp 10, medium/random_bits 69, medium/small_integers 64, medium/sparse 96, medium/specials 1, medium/whole_domain 80, scalar/one_special 1, scalar/small_integers 5, tile/small_integers 765], wrong infinity: [medium/ramp 2, medium/whole_domain 9], inaccurate: [medium/whole_domain 10 1700]}
  poch float64 jit: {inputs: wuwilvcn, cases: 44, machine: mawc, ulps: [27, 1500], wrong NaN: [edge/one_special 1, edge/small_integers 4, large/small_integers 17, long/small_integers 9, many_axes/ramp 1, medium/before_overflow 143, medium/breakpoints 24, medium/halves 66, medium/landmarks 9, medium/log_uniform 2, medium/moderate_magnitudes 61, medium/ramp 15, medium/random_bits 41, medium/small_integers 41, medium/specials 38, medium/whole_domain 110, small/log_uniform 12, small/one_special 3, small/small_integers 24, small/specials 6, tile/small_integers 7], wrong infinity: [medium/halves 6, medium/ramp 8], inaccurate: [medium/halves 2 2.8e11, medium/large_mean 187 6.6e10, medium/ramp 1 1.3]}
  poisson_cdf float32 grad: {inputs: uqsbswcd, cases: 44, ulps: [12, 4300]}
  poisson_cdf float32 jit: {inputs: ycewubjs, cases: 44, ulps: [0, 84]}
  poisson_entropy float32 grad: {inputs: ktwauuoo, cases: 42, machine: mawc, ulps: [24, 810], wrong NaN: [edge/one_special 31, edge/ordinary 32, large/one_special 24, large/small_integers 16, long/one_sign 31, long/one_special 31, long/ordinary 31, long/small_integers 26, medium/before_overflow 33, medium/breakpoints 25, medium/dense_sweep 33, medium/halves 30, medium/landmarks 17, medium/large_mean 33, medium/log_uniform 9, medium/moderate_magnitudes 33, medium/near_one 33, medium/one_magnitude 33, medium/one_sign 33, medium/one_special 32, medium/ordinary 33, medium/ramp 32, medium/random_bits 15, medium/small_integers 30, medium/sparse 4, medium/specials 14, medium/ties 33, medium/whole_domain 16, scalar/ordinary 1, scalar/small_integers 1, small/one_special 2, small/ordinary 4, small/ties 3]}
  poisson_entropy float32 jit: {inputs: zsjvkqql, cases: 40, machine: mawc, ulps: [22, 370], inaccurate: [medium/breakpoints 2 170, medium/landmarks 4 9.9e13, medium/log_uniform 19 4.9e31, medium/moderate_magnitudes 13 2000, medium/one_magnitude 28 2.8e15, medium/random_bits 20 5.1e30, medium/specials 5 1.7e32, small/log_uniform 1 2.9e30, small/one_special 1 530]}
  poisson_logpmf float32 grad: {inputs: tnlmjsnj, cases: 44, ulps: [0.64, 2700]}
  poisson_logpmf float32 jit: {inputs: xgygbrsh, cases: 44, machine: mawc, ulps: [2.1, 160], inaccurate: [edge/small_integers 2 180, large/small_integers 1 1.7e38, medium/before_overflow 11 1.4e38, medium/sparse 7 1.7e38, medium/specials 19 1.7e38]}
  poisson_pmf float32 grad: {inputs: jaimbtac, cases: 44, ulps: [0, 8000]}
  poisson_pmf float32 jit: {inputs: jrtpwvyq, cases: 44, ulps: [2.7, 250]}
  polar float32 grad: {inputs: mqudsbio, imports: pirttuzr, cases: 41, elements: 16152, ulps: [12, 30]}
  polar float32 jit: {inputs: aqzhyssy, cases: 42, ulps: [3.4, 20]}
  poly float32 grad: {inputs: tcbrsuzr, cases: 41, ulps: [0.01, 2.3]}
  poly float32 jit: {inputs: fkhbwnsw, cases: 36, ulps: [0, 1.9]}
  polyadd float32 grad: {inputs: jmhjfdqc, cases: 44, ulps: [0, 0]}
  polyadd float32 jit: {inputs: zacwinod, cases: 43, ulps: [0, 0]}
  polyder float32 grad: {inputs: ujcfdnms, cases: 42, ulps: [0, 0.67]}
  polyder float32 jit: {inputs: hexhejau, cases: 43, ulps: [0, 0]}
  polydiv float32 grad: {inputs: sisrzqrv, cases: 40, ulps: [0.52, 5.8]}
  polydiv float32 jit: {inputs: xxatfmnl, cases: 43, ulps: [0, 1.4]}
  polyfit float32 grad: {inputs: jbiyfawk, cases: 44, machine: mawc, ulps: [0, 760], wrong NaN: [many_axes/ramp 4]}
  polyfit float32 jit: {inputs: ekhlwqgo, cases: 44, ulps: [2.5, 22]}
  polygamma bfloat16 jit: {inputs: gczxdscl, cases: 44, elements: 870, machine: mawc, ulps: [0, 0], inaccurate: [large/one_special 18 5.9e31, medium/landmarks 1 6.9, medium/log_uniform 2 15, medium/moderate_magnitudes 2 9.3, medium/random_bits 1 4, medium/whole_domain 6 8.5, small/log_uniform 1 15, small/ordinary 9 1.9e21, small/ties 21 5.5e10, tile/ordinary 2 2.5e24], excused: [long/one_sign 2, medium/specials 2, small/specials 3]}
  polygamma float16 jit: {inputs: rrioexpp, cases: 44, elements: 978, machine: mawc, ulps: [0, 0.5], wrong infinity: [large/one_special 1, long/one_special 1, many_axes/ordinary 2, medium/landmarks 1, medium/moderate_magnitudes 1 4, medium/one_special 3 4, medium/whole_domain 1], inaccurate: [large/one_special 1 12, long/one_sign 15 37, long/one_special 4 4, small/log_uniform 3 4], excused: [medium/large_mean 16, medium/log_uniform 2, medium/random_bits 1]}
  polygamma float32 const: {inputs: gfavbwqx, cases: 44, elements: 3906, machine: mawc, ulps: [9.8, 41], inaccurate: [medium/before_overflow 150 1.1e4, medium/halves 47 1.9e4, medium/landmarks 37 3e4, medium/large_mean 150 53, medium/log_uniform 15 3e4, medium/moderate_magnitudes 26 1.2e16, medium/random_bits 22 3e4, medium/whole_domain 74 3.3e29], excused: [medium/specials 17, small/log_uniform 1, small/specials 2]}
  polygamma float32 donate: {inputs: esgexwsi, cases: 45, elements: 4144, machine: mawc, witnesses: [ntysn], ulps: [16, 31], inaccurate: [edge/one_special 3 8.6e18, edge/ordinary 5 1.2e34, medium/halves 37 1.9e4, medium/landmarks 40 3e4, medium/log_uniform 14 3e4, medium/moderate_magnitudes 23 7700, medium/one_magnitude 68 3e4, medium/one_special 28 3.9e20, medium/random_bits 22 3e4, medium/whole_domain 56 6.1e5, scalar/ordinary 1 140, witness-ntysn 2 3e4], excused: [long/one_special 1, medium/specials 14, small/log_uniform 3]}
  polygamma float32 eager: {inputs: lvrpayhb, cases: 44, elements: 639, machine: mawc, ulps: [1.6, 36], wrong infinity: [small/one_special 2], inaccurate: [large/one_special 3 4e22, medium/halves 4 1.9e4, medium/landmarks 3 3e4, medium/large_mean 8 470, medium/moderate_magnitudes 1 12, medium/one_special 1 510, medium/ordinary 4 2.8e12, medium/random_bits 2 3e4, medium/whole_domain 2 1.7e4, small/log_uniform 1 1.6, small/one_special 6 5.6e27], excused: [medium/specials 1]}
  polygamma float32 grad: {inputs: uttkbhdp, cases: 44, elements: 394, machine: mawc, ulps: [10, 31], inaccurate: [long/one_sign 13 190, long/ordinary 1 390, medium/dense_sweep 5 9e22, medium/halves 2 7200, medium/landmarks 1 23, medium/large_mean 17 1400, medium/log_uniform 1 4, medium/moderate_magnitudes 1 3.7, medium/one_magnitude 8 10, medium/ordinary 2 2.8e25, medium/random_bits 1 25, medium/whole_domain 7 130, small/ties 5 8.3e15], excused: [small/log_uniform 1]}
  polygamma float32 grad+vmap: {inputs: qirszwox, cases: 46, elements: 7872, machine: mawc, witnesses: [axpke, whmql], ulps: [9.6, 57], wrong infinity: [medium/random_bits 1, medium/whole_domain 1, small/one_special 1, witness-whmql 1], inaccurate: [medium/halves 112 2.5e19, medium/landmarks 67 5.3e4, medium/large_mean 674 860, medium/log_uniform 22 150, medium/moderate_magnitudes 101 2.8e19, medium/one_sign 677 1.9e4, medium/random_bits 19 1.9e9, medium/whole_domain 311 4.8e31, small/log_uniform 3 180, small/one_special 28 3.9e22, tile/ordinary 10 1.7e18, witness-axpke 1 5.7e28]}
  polygamma float32 jit: {inputs: lshgtvrn, cases: 46, elements: 1780, machine: mawc, witnesses: [ayagz, pexht], ulps: [10, 19], wrong infinity: [medium/landmarks 3 4, witness-ayagz 1], inaccurate: [many_axes/ordinary 3 17, medium/dense_sweep 5 2.3e25, medium/halves 8 8600, medium/landmarks 11 7900, medium/log_uniform 1 4, medium/moderate_magnitudes 11 210, medium/one_magnitude 22 9.9, medium/one_sign 60 8800, medium/ordinary 11 3900, medium/random_bits 1 23, medium/whole_domain 28 460, witness-pexht 1 5800], excused: [small/log_uniform 8, small/specials 2]}
  polygamma float32 layout: {inputs: veuapxao, cases: 44, elements: 3844, machine: mawc, ulps: [16, 56], wrong infinity: [tile/ordinary 3], inaccurate: [large/one_special 2 1.3e28, long/one_sign 34 220, long/one_special 10 1.5e22, medium/dense_sweep 10 2.9e30, medium/halves 23 5.6e15, medium/landmarks 31 3e4, medium/log_uniform 13 2.7e17, medium/moderate_magnitudes 15 820, medium/one_magnitude 42 11, medium/random_bits 17 3e4, medium/whole_domain 56 6e21, scalar/one_special 3 2.9e4, small/one_special 1 4800, tile/ordinary 52 1.3e20], excused: [medium/before_overflow 112, medium/specials 16, scalar/specials 2, small/specials 1]}
  polygamma float32 vmap: {inputs: eojhkjso, cases: 44, elements: 14494, machine: mawc, ulps: [13, 1100], wrong infinity: [edge/ordinary 2, medium/dense_sweep 2, medium/moderate_magnitudes 1, tile/ordinary 1], inaccurate: [edge/ordinary 32 4.2e25, long/one_sign 96 1.6e4, long/one_special 24 9.5e23, medium/before_overflow 544 3.6e4, medium/dense_sweep 48 8.4e32, medium/halves 150 4e4, medium/landmarks 157 3e4, medium/large_mean 544 1200, medium/log_uniform 67 3e4, medium/moderate_magnitudes 100 1.5e4, medium/one_magnitude 282 1e4, medium/ordinary 3 3.9e4, medium/random_bits 68 3e4, medium/whole_domain 262 2.7e31, small/log_uniform 4 3e4, tile/ordinary 268 4.4e37], excused: [medium/one_special 1, medium/specials 57, scalar/specials 1, small/one_special 1, small/specials 1]}
  polygamma float64 jit: {inputs: jfvpndha, cases: 44, elements: 5810, machine: mawc, ulps: [11, 37], inaccurate: [edge/one_special 3 1.3e12, long/one_special 5 5.7e16, medium/before_overflow 255 8.5e11, medium/halves 70 1.2e13, medium/landmarks 72 2.1e13, medium/large_mean 255 7.6e10, medium/log_uniform 40 1.8e13, medium/moderate_magnitudes 53 2.1e13, medium/one_sign 255 8.6e12, medium/ordinary 77 2.6e27, medium/random_bits 32 1.8e13, medium/whole_domain 126 1.2e13], excused: [medium/specials 36]}
  polyint float32 grad: {inputs: knrowikl, cases: 38, ulps: [0, 0]}
  polyint float32 jit: {inputs: djrytywa, cases: 39, ulps: [0, 0]}
  polymul float32 grad: {inputs: mwhctkwk, cases: 44, ulps: [0, 1.5]}
  polymul float32 jit: {inputs: pyzlnaxh, cases: 43, ulps: [0, 1]}
  polysub float32 grad: {inputs: zqgmzdye, cases: 44, ulps: [0, 0]}
  polysub float32 jit: {inputs: aiasrkzl, cases: 44, ulps: [0, 0]}
  polyval bfloat16 jit: {inputs: dzjomdvf, cases: 44, ulps: [0.54, 2.9]}
  polyval complex128 jit: {inputs: mjirgvth, cases: 44, ulps: [0.94, 3.6]}
  polyval complex64 jit: {inputs: msiljwhs, cases: 44, ulps: [0.58, 4.1]}
  polyval float16 jit: {inputs: yyplraxe, cases: 44, ulps: [0.55, 6.2]}
  polyval float32 const: {inputs: ujtkoehr, cases: 44, ulps: [0.55, 5]}
  polyval float32 donate: {inputs: jcrpbvhd, cases: 44, ulps: [0, 3.2]}
  polyval float32 eager: {inputs: oijeuiuq, cases: 44, ulps: [0, 2.4]}
  polyval float32 grad: {inputs: wcbqnrcm, cases: 44, ulps: [0, 2.2]}
  polyval float32 grad+vmap: {inputs: voeczpvu, cases: 44, ulps: [0.5, 2.4]}
  polyval float32 jit: {inputs: tkvhtkdq, cases: 44, ulps: [0, 2.1]}
  polyval float32 layout: {inputs: mzhurkbd, cases: 44, ulps: [0.1, 1.8]}
  polyval float32 vmap: {inputs: fbuvperv, cases: 44, ulps: [0.29, 2.7]}
  polyval float64 jit: {inputs: mfkubhgz, cases: 44, ulps: [0, 2.9]}
  polyval int16 jit: {inputs: ruhtdhfg, cases: 33}
  polyval int32 jit: {inputs: jikkjwvf, cases: 33}
  polyval int64 jit: {inputs: qpahmjnx, cases: 33}
  polyval int8 jit: {inputs: hruzomhq, cases: 33}
  polyval uint16 jit: {inputs: xshqyyhb, cases: 33}
  polyval uint32 jit: {inputs: kqkrvtgg, cases: 33}
  polyval uint64 jit: {inputs: byznrrbe, cases: 33}
  polyval uint8 jit: {inputs: hfymesij, cases: 33}
  population_count int16 jit: {inputs: pqgypwlu, cases: 33}
  population_count int32 jit: {inputs: xjxvvsvt, cases: 33}
  population_count int64 jit: {inputs: noscwayl, cases: 33}
  population_count int8 jit: {inputs: qsehbqkd, cases: 33}
  population_count uint16 jit: {inputs: iudohmij, cases: 33}
  population_count uint32 jit: {inputs: clqehuuv, cases: 33}
  population_count uint64 jit: {inputs: nfvcamnn, cases: 33}
  population_count uint8 jit: {inputs: xajjzfru, cases: 33}
  positive float32 grad: {inputs: cbvapcql, cases: 44, ulps: [0, 0]}
  positive float32 jit: {inputs: qjutzvqa, cases: 44, ulps: [0, 0]}
  pow bfloat16 jit: {inputs: kppxlatg, cases: 44, machine: mawc, ulps: [0, 2.2], inaccurate: [small/specials 1 1.5e4]}
  pow complex128 jit: {inputs: ymkkunaz, cases: 44, machine: mawc, ulps: [4.1, 310], wrong NaN: [edge/one_special 51, edge/small_integers 8, large/small_integers 9382, long/one_special 1, long/small_integers 1, medium/before_overflow 1, medium/ramp 1, medium/whole_domain 1, small/log_uniform 20, small/one_special 3, small/specials 17], wrong infinity: [large/small_integers 64, tile/ordinary 4, tile/small_integers 22], inaccurate: [large/small_integers 24 1.6e8, many_axes/ramp 359 5.8e10, small/specials 1 7.9e10, tile/small_integers 168 4e10]}
  pow complex64 jit: {inputs: hliepkzl, cases: 44, machine: mawc, ulps: [23, 5300], wrong NaN: [edge/small_integers 2, large/one_special 10, large/small_integers 1053, long/one_special 522, long/ordinary 745, many_axes/ramp 1856, medium/breakpoints 283, medium/halves 41, medium/landmarks 167, medium/log_uniform 1, medium/moderate_magnitudes 166, medium/near_one 46, medium/ordinary 165, medium/ramp 1, medium/random_bits 151, medium/small_integers 23, medium/sparse 1, medium/specials 258, medium/whole_domain 243, scalar/specials 1, small/specials 32, tile/small_integers 3], wrong infinity: [large/one_special 11, many_axes/ramp 21, medium/breakpoints 1, medium/halves 7, medium/landmarks 54, medium/log_uniform 1, medium/moderate_magnitudes 10, medium/near_one 3, medium/specials 1, medium/whole_domain 3], inaccurate: [large/one_special 9 420, medium/breakpoints 4 530, medium/halves 5 1000, medium/landmarks 73 1600, medium/moderate_magnitudes 1 810, medium/near_one 1 290, medium/random_bits 3 3.4e44]}
  pow float16 jit: {inputs: vbpvhbnz, cases: 44, ulps: [0, 0.5]}
  pow float32 const: {inputs: vdjuofnd, cases: 45, ulps: [0, 16]}
  pow float32 donate: {inputs: qqxayhpo, cases: 45, machine: mawc, ulps: [0, 11], inaccurate: [small/log_uniform 2 13, small/specials 1 3e5]}
  pow float32 eager: {inputs: amdpzjui, cases: 45, machine: mawc, ulps: [0, 10], inaccurate: [small/log_uniform 1 1.3e4]}
  pow float32 grad: {inputs: exnathvc, cases: 45, machine: mawc, ulps: [1.5, 700], wrong NaN: [example1 1, large/small_integers 13152, medium/breakpoints 5, medium/small_integers 77, medium/sparse 1140, medium/specials 1, tile/small_integers 180]}
  pow float32 grad+vmap: {inputs: vwnyobov, cases: 46, machine: mawc, witnesses: [mstii], ulps: [1.5, 2100], wrong NaN: [example1 3, large/small_integers 149, medium/breakpoints 17, medium/halves 11, medium/ramp 1, medium/small_integers 8, medium/specials 1931, witness-mstii 1]}
  pow float32 hessian: {inputs: rsqurkje, cases: 45, elements: 3210, machine: mawc, ulps: [0.56, 33], wrong NaN: [example1 1], excused: [long/ordinary 9]}
  pow float32 jit: {inputs: nbgxybqt, cases: 46, machine: mawc, witnesses: [hiypq], ulps: [0, 13], inaccurate: [medium/breakpoints 1100 5.2e5, small/log_uniform 1 11, witness-hiypq 1 5.3e5]}
  pow float32 layout: {inputs: dymcxkuz, cases: 44, machine: mawc, ulps: [0, 15], inaccurate: [medium/breakpoints 18 3.2e6]}
  pow float32 vmap: {inputs: ayjhgosc, cases: 45, machine: mawc, ulps: [0, 16], inaccurate: [medium/breakpoints 91 1.2e6, medium/log_uniform 56 5.3e10, medium/random_bits 2 5.8e7, medium/specials 16 3e5, small/log_uniform 84 2.8e9, small/specials 20 3e5]}
  pow float64 jit: {inputs: zgqkpkuy, cases: 44, machine: mawc, ulps: [0, 5], inaccurate: [medium/breakpoints 5 3.9e14]}
  pow int16 jit: {inputs: ergdnxzn, cases: 33, machine: mawc, wrong value: [edge/small 5 3.3e4, large/small 5830 4100, long/one_different 3345 1.2e4, long/powers_of_two 1184 4.4e4, many_axes/ramp 76 5.9e4, many_axes/uniform 55 5.1e4, medium/powers_of_two 973 4.2e4, medium/uniform 1969 6.3e4, scalar/uniform 1 1.7e4, small/log_uniform 13 3.1e4, small/ties 11 3.7e4, tile/uniform 4235 6.3e4]}
  pow int32 jit: {inputs: ncgbsvxq, cases: 33, machine: mawc, wrong value: [edge/uniform 67 3.9e9, long/powers_of_two 699 4e9, many_axes/ramp 1822 4.3e9, medium/limits 27 2.1e9, medium/log_uniform 132 4.1e9, medium/ramp 233 3.7e9, medium/ties 4 2e9, medium/uniform 104 4e9, small/one_different 24 1.4e9, small/uniform 118 4e9, tile/uniform 87 4.1e9]}
  pow int64 jit: {inputs: gqatluqm, cases: 33, machine: mawc, wrong value: [large/small 30628 9.2e18, long/powers_of_two 144 1.3e19, long/uniform 114 1.2e19, many_axes/ramp 2547 1.8e19, many_axes/uniform 1345 1.7e19, medium/limits 22 9.2e18, medium/log_uniform 457 1.7e19, medium/one_different 1 6e18, medium/powers_of_two 341 1.2e19, medium/ramp 1042 1.8e19, medium/small 9 64, medium/ties 639 3.4e18, medium/uniform 297 1.7e19, small/limits 6 4.6e18, small/log_uniform 15 1.3e19, small/one_different 17 9.2e18, small/ties 18 6.7e18, small/uniform 18 8.2e18, tile/small 11536 1.8e19, tile/uniform 7042 1.8e19]}
  pow int8 jit: {inputs: pssddacg, cases: 33, machine: mawc, wrong value: [edge/uniform 8 130, long/powers_of_two 573 1, long/small 655 120, medium/limits 18 130, medium/one_different 2 16, medium/powers_of_two 18 130, medium/ramp 10 96, medium/uniform 7 64, tile/uniform 490 130]}
  pow uint16 jit: {inputs: alrrsskj, cases: 33, machine: mawc, wrong value: [edge/uniform 30 6.4e4, large/small 55062 6.5e4, long/powers_of_two 266 6.3e4, long/small 99 6.2e4, long/uniform 610 6.5e4, many_axes/ramp 15 64, many_axes/uniform 328 6.4e4, medium/limits 93 6.6e4, medium/log_uniform 311 6.4e4, medium/powers_of_two 238 6.2e4, medium/ramp 535 6.3e4, medium/uniform 541 6.3e4, small/log_uniform 5 1.6e4, small/uniform 39 5.4e4, tile/uniform 50 5.8e4]}
  pow uint32 jit: {inputs: natossya, cases: 33, machine: mawc, wrong value: [edge/uniform 16 4.3e9, large/small 3397 64, long/uniform 1723 4.3e9, many_axes/uniform 285 4.3e9, medium/one_different 79 1.3e9, medium/powers_of_two 37 4.3e9, medium/small 55 1.9e9, medium/ties 24 2.4e9, medium/uniform 62 4.3e9, scalar/uniform 1 2.9e9, small/limits 6 32, small/log_uniform 371 4.3e9, small/one_different 19 4.3e9, small/ties 59 2.3e8, small/uniform 191 2.9e9, tile/small 59 3.7e9, tile/uniform 83 4.2e9]}
  pow uint64 jit: {inputs: fgnflapg, cases: 33, machine: mawc, wrong value: [edge/one_different 119 1.3e7, edge/uniform 329 1.8e19, large/small 84370 1.8e19, long/powers_of_two 1031 1.8e19, long/uniform 1301 1.8e19, many_axes/ramp 3222 1.8e19, many_axes/uniform 999 1.8e19, medium/limits 179 9.2e18, medium/one_different 681 4.6e18, medium/powers_of_two 405 1.5e19, medium/small 557 1.5e19, medium/ties 330 1.6e18, scalar/limits 1 9.2e18, scalar/uniform 1 4.2e18, small/limits 5 9.2e18, small/log_uniform 35 1.8e19, small/ties 72 6.1e18, small/uniform 62 1.7e19, tile/small 22122 1.8e19, tile/uniform 28100 1.8e19]}
  pow uint8 jit: {inputs: mkskcnei, cases: 33, machine: mawc, wrong value: [large/small 8153 250, many_axes/ramp 276 230, many_axes/uniform 268 250, small/log_uniform 1 16]}
  pow_by_constant bfloat16 jit: {inputs: hsrnklsc, cases: 52, ulps: [0, 3.3]}
  pow_by_constant float16 jit: {inputs: insvgnkj, cases: 52, ulps: [0, 1.1]}
  pow_by_constant float32 const: {inputs: booiavrt, cases: 52, machine: mawc, ulps: [0, 9.4], inaccurate: [small2/log_uniform 2 1.3e8, small2/specials 3 3e5]}
  pow_by_constant float32 donate: {inputs: ldgimrzr, cases: 52, machine: mawc, ulps: [0, 1.1], inaccurate: [edge3/log_uniform 16 2.1e9, edge3/specials 10 3e5]}
  pow_by_constant float32 eager: {inputs: oywavmeg, cases: 53, machine: mawc, witnesses: [ncwpg], ulps: [0, 9.4], inaccurate: [witness-ncwpg 1 9.4e5]}
  pow_by_constant float32 grad: {inputs: insohfkj, cases: 53, machine: mawc, witnesses: [ogitp], ulps: [0, 2], wrong NaN: [medium/breakpoints 371, medium/halves 2, medium/landmarks 38, medium/log_uniform 173, medium/ramp 1, medium/random_bits 6, medium/small_integers 112, medium/sparse 2176, medium/specials 662, witness-ogitp 1]}
  pow_by_constant float32 grad+vmap: {inputs: arxxerzu, cases: 52, machine: mawc, ulps: [0, 2], wrong NaN: [small/log_uniform 6, small/one_special 1, small/small_integers 17, small/specials 35]}
  pow_by_constant float32 jit: {inputs: jadxtnxf, cases: 60, ulps: [0, 12]}
  pow_by_constant float32 layout: {inputs: gatbwevu, cases: 56, ulps: [0, 16]}
  pow_by_constant float32 vmap: {inputs: kzmgyqqn, cases: 52, ulps: [0, 16]}
  pow_by_constant float64 jit: {inputs: qbfwagcb, cases: 56, ulps: [0, 12]}
  pow_integer_exponent bfloat16 jit: {inputs: nzdzisnj, cases: 44, elements: 281169, machine: mawc, ulps: [0, 0], wrong infinity: [edge/one_special 1, edge/ordinary 66, long/one_special 506, medium/breakpoints 35, medium/halves 53, medium/landmarks 61, medium/log_uniform 49, medium/moderate_magnitudes 34, medium/one_magnitude 54, medium/ordinary 58, medium/random_bits 28, medium/small_integers 52, small/log_uniform 8, small/ordinary 12, tile/ordinary 4048], inaccurate: [edge/small_integers 86 57, long/one_special 2 57, medium/breakpoints 7 92, medium/halves 9 57, medium/small_integers 13 57]}
  pow_integer_exponent float16 jit: {inputs: csnqqvfx, cases: 44, elements: 113834, machine: mawc, ulps: [0, 1.1], wrong infinity: [edge/ordinary 2, large/one_special 1, many_axes/ordinary 718, medium/breakpoints 235, medium/landmarks 148, medium/log_uniform 164, medium/moderate_magnitudes 222, medium/one_magnitude 47, medium/one_special 20, medium/random_bits 137, medium/specials 91, medium/whole_domain 246, small/ordinary 1, tile/ordinary 4196, tile/small_integers 1255], inaccurate: [long/small_integers 211 460, tile/ordinary 1 460], excused: [small/log_uniform 5]}
  pow_integer_exponent float32 const: {inputs: gmwiiygh, cases: 44, machine: mawc, ulps: [0, 9.8], wrong infinity: [edge/ordinary 266, long/one_sign 257, long/ordinary 444, medium/breakpoints 23, medium/landmarks 114, medium/large_mean 146, medium/log_uniform 174, medium/moderate_magnitudes 173, medium/one_magnitude 162, medium/random_bits 52, medium/ties 161, small/log_uniform 16, small/one_special 80, small/ordinary 67, tile/ordinary 10], inaccurate: [medium/breakpoints 38 1.9e6, medium/small_integers 159 1e6]}
  pow_integer_exponent float32 donate: {inputs: qfrwoxuf, cases: 44, machine: mawc, ulps: [0, 6.5], skipped: [edge, empty, large, many_axes, tile], wrong infinity: [long/ordinary 184, medium/breakpoints 19, medium/landmarks 47, medium/log_uniform 58, medium/moderate_magnitudes 82, medium/one_magnitude 88, medium/random_bits 23, medium/small_integers 21, medium/specials 8, scalar/ordinary 1, small/ordinary 23, small/small_integers 40], inaccurate: [medium/breakpoints 14 1.9e6, medium/small_integers 38 1e6, medium/specials 4 1e6, small/small_integers 5 1e6]}
  pow_integer_exponent float32 eager: {inputs: ntqnwcvf, cases: 45, machine: mawc, witnesses: [ejvzu], ulps: [0, 13], wrong infinity: [edge/ordinary 181, long/ordinary 207, many_axes/ordinary 43, medium/breakpoints 5, medium/landmarks 54, medium/log_uniform 91, medium/moderate_magnitudes 79, medium/one_special 12, medium/ordinary 75, medium/random_bits 8, medium/whole_domain 13, small/log_uniform 28, small/specials 23, small/ties 261, tile/ordinary 2125, tile/small_integers 1682], inaccurate: [edge/small_integers 378 1e6, medium/breakpoints 1 1e6, tile/small_integers 1055 1e6, witness-ejvzu 1 1e6]}
  pow_integer_exponent float32 grad: {inputs: sbmwmlhc, cases: 44, ulps: [0, 44]}
  pow_integer_exponent float32 grad+vmap: {inputs: kpxjrzsi, cases: 44, ulps: [0.76, 81]}
  pow_integer_exponent float32 jit: {inputs: zlicgggk, cases: 45, machine: mawc, witnesses: [avooi], ulps: [0, 16], wrong infinity: [edge/ordinary 1, large/small_integers 13252, long/ordinary 732, many_axes/ordinary 95, medium/before_overflow 35, medium/breakpoints 152, medium/large_mean 94, medium/moderate_magnitudes 137, medium/one_magnitude 131, small/ordinary 11, small/small_integers 15, small/ties 16, tile/ordinary 40, witness-avooi 1], inaccurate: [medium/breakpoints 3 2e6, medium/small_integers 150 1e6]}
  pow_integer_exponent float32 layout: {inputs: yfsccwth, cases: 44, machine: mawc, ulps: [0, 15], wrong infinity: [edge/ordinary 13, empty/ordinary 489, long/ordinary 174, medium/breakpoints 5, medium/log_uniform 42, medium/moderate_magnitudes 62, medium/one_magnitude 56, medium/one_special 8, medium/small_integers 38, medium/specials 19, medium/ties 26, medium/whole_domain 40, scalar/ordinary 2, small/one_special 2, small/specials 8, tile/ordinary 5332], inaccurate: [medium/breakpoints 6 1.3e6, medium/small_integers 5 1e6, medium/specials 4 1e6]}
  pow_integer_exponent float32 vmap: {inputs: zxvgkpye, cases: 44, machine: mawc, ulps: [0, 11], wrong infinity: [edge/ordinary 537, long/one_special 19, long/ordinary 118, medium/breakpoints 86, medium/landmarks 383, medium/large_mean 1, medium/log_uniform 478, medium/moderate_magnitudes 460, medium/one_magnitude 502, medium/random_bits 125, medium/sparse 15, medium/specials 69, small/log_uniform 67, small/one_special 7, small/specials 43, tile/ordinary 45], inaccurate: [medium/breakpoints 75 2e6, medium/specials 11 1e6, small/specials 11 1e6]}
  pow_integer_exponent float64 jit: {inputs: fhduyqee, cases: 44, ulps: [0, 11]}
  ppermute bfloat16 jit: {inputs: qdqvrjvq, cases: 40, ulps: [0, 0]}
  ppermute bool jit: {inputs: znkbvect, cases: 30}
  ppermute complex128 jit: {inputs: mjdzoubj, cases: 44, ulps: [0, 0]}
  ppermute complex64 jit: {inputs: koibsbzc, cases: 40, ulps: [0, 0]}
  ppermute float16 jit: {inputs: jbsqrrpy, cases: 42, ulps: [0, 0]}
  ppermute float32 const: {inputs: gfwbdabn, cases: 44, ulps: [0, 0]}
  ppermute float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ppermute float32 eager: {inputs: rhlrqdjv, cases: 48, ulps: [0, 0]}
  ppermute float32 grad: {inputs: ewdeggtt, cases: 44, ulps: [0, 0]}
  ppermute float32 grad+vmap: {inputs: qojgbjdt, cases: 44, ulps: [0, 0]}
  ppermute float32 jit: {inputs: pbobcctr, cases: 44, ulps: [0, 0]}
  ppermute float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  ppermute float32 vmap: {inputs: pioqqoxc, cases: 44, ulps: [0, 0]}
  ppermute float64 jit: {inputs: dtjuxouu, cases: 46, ulps: [0, 0]}
  ppermute float8_e4m3fn jit: {inputs: ukjqaqnj, cases: 44, ulps: [0, 0]}
  ppermute float8_e5m2 jit: {inputs: nlzacyja, cases: 44, ulps: [0, 0]}
  ppermute int16 jit: {inputs: motralun, cases: 35}
  ppermute int32 jit: {inputs: rdrgltmo, cases: 33}
  ppermute int64 jit: {inputs: zyrlkreu, cases: 29}
  ppermute int8 jit: {inputs: jgladwbf, cases: 30}
  ppermute uint16 jit: {inputs: azyppmzj, cases: 33}
  ppermute uint32 jit: {inputs: yuyxotbh, cases: 29}
  ppermute uint64 jit: {inputs: wvsndzue, cases: 33}
  ppermute uint8 jit: {inputs: nhntjtll, cases: 27}
  psum bfloat16 jit: {inputs: imvtzcdc, cases: 38, ulps: [0, 0]}
  psum complex128 jit: {inputs: itwobtlw, cases: 40, ulps: [0, 3.5]}
  psum complex64 jit: {inputs: hpfflism, cases: 37, ulps: [0.51, 1.5]}
  psum float16 jit: {inputs: ctujyega, cases: 42, ulps: [0, 1.2]}
  psum float32 const: {inputs: bkmxesvl, cases: 38, ulps: [0, 0.69]}
  psum float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum float32 eager: {inputs: jsuezdyi, cases: 40, ulps: [0, 2], error: [empty]}
  psum float32 grad: {inputs: xtmlbnop, cases: 38, ulps: [0, 0.62]}
  psum float32 grad+vmap: {inputs: qaieijjd, cases: 44, ulps: [0.31, 1.2]}
  psum float32 jit: {inputs: hlzathcq, cases: 38, ulps: [0.11, 1.5]}
  psum float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum float32 vmap: {inputs: mteuousa, cases: 44, ulps: [0.02, 1.2]}
  psum float64 jit: {inputs: djxjnkdh, cases: 42, ulps: [0, 1.2]}
  psum int16 jit: {inputs: uuyqnkay, cases: 27}
  psum int32 jit: {inputs: ncjtjjzi, cases: 25}
  psum int64 jit: {inputs: ocijdnfj, cases: 23}
  psum int8 jit: {inputs: sclbtedy, cases: 24}
  psum uint16 jit: {inputs: kwqptfiy, cases: 24}
  psum uint32 jit: {inputs: nmyzrwnv, cases: 25}
  psum uint64 jit: {inputs: hhkcaqxs, cases: 28}
  psum uint8 jit: {inputs: teaoshwn, cases: 28}
  psum_in_groups bfloat16 jit: {inputs: neizqfaq, cases: 39, ulps: [0, 0]}
  psum_in_groups complex128 jit: {inputs: sfotvsih, cases: 39, ulps: [0, 0.25]}
  psum_in_groups complex64 jit: {inputs: zolpulvy, cases: 42, ulps: [0, 0]}
  psum_in_groups float16 jit: {inputs: ekmzzhdf, cases: 42, ulps: [0, 0]}
  psum_in_groups float32 const: {inputs: kbjnzfjf, cases: 42, ulps: [0, 0]}
  psum_in_groups float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum_in_groups float32 eager: {inputs: oerasqbk, cases: 38, ulps: [0, 0]}
  psum_in_groups float32 grad: {inputs: eforufxw, cases: 44, ulps: [0, 0]}
  psum_in_groups float32 grad+vmap: {inputs: ezmqxwgd, cases: 44, ulps: [0, 0]}
  psum_in_groups float32 jit: {inputs: coqdeyud, cases: 38, ulps: [0, 0]}
  psum_in_groups float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum_in_groups float32 vmap: {inputs: egshgzdm, cases: 42, ulps: [0, 0]}
  psum_in_groups float64 jit: {inputs: caxvldbj, cases: 44, ulps: [0, 0]}
  psum_in_groups int16 jit: {inputs: rucmdmnk, cases: 29}
  psum_in_groups int32 jit: {inputs: pnmdpinm, cases: 31}
  psum_in_groups int64 jit: {inputs: ceroxejy, cases: 33}
  psum_in_groups int8 jit: {inputs: huzwuogl, cases: 31}
  psum_in_groups uint16 jit: {inputs: foeshxmv, cases: 31}
  psum_in_groups uint32 jit: {inputs: lwrrvclp, cases: 31}
  psum_in_groups uint64 jit: {inputs: qbgsvctj, cases: 31}
  psum_in_groups uint8 jit: {inputs: fjwsbsfh, cases: 33}
  psum_scatter bfloat16 jit: {inputs: yjvwautv, cases: 44, ulps: [0, 0], error: [empty]}
  psum_scatter complex128 jit: {inputs: nfgvseib, cases: 44, ulps: [0.04, 1.8], error: [empty]}
  psum_scatter complex64 jit: {inputs: xmceddod, cases: 42, ulps: [0.06, 1.5], error: [empty]}
  psum_scatter float16 jit: {inputs: wqttseje, cases: 44, ulps: [0.53, 1.5], error: [empty]}
  psum_scatter float32 const: {inputs: qhenkemr, cases: 44, ulps: [0, 1.2], error: [empty]}
  psum_scatter float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum_scatter float32 eager: {inputs: kroifiib, cases: 44, ulps: [0.13, 1.5], error: [empty]}
  psum_scatter float32 grad: {inputs: otgqiegj, cases: 44, ulps: [0, 0.56]}
  psum_scatter float32 grad+vmap: {inputs: xzukpugd, cases: 44, ulps: [0, 0.62], error: [empty]}
  psum_scatter float32 jit: {inputs: lpqizrin, cases: 44, ulps: [0.06, 1.5], error: [empty]}
  psum_scatter float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  psum_scatter float32 vmap: {inputs: vhikelrz, cases: 44, ulps: [0.51, 1.5], error: [empty]}
  psum_scatter float64 jit: {inputs: ajijqnxc, cases: 44, ulps: [0, 1.2], error: [empty]}
  psum_scatter int16 jit: {inputs: afeerddc, cases: 33}
  psum_scatter int32 jit: {inputs: dwtcuthx, cases: 33, error: [empty]}
  psum_scatter int64 jit: {inputs: phqzhcit, cases: 33}
  psum_scatter int8 jit: {inputs: zrocdfkn, cases: 33, error: [empty]}
  psum_scatter uint16 jit: {inputs: ulvnxkdr, cases: 33, error: [empty]}
  psum_scatter uint32 jit: {inputs: ijpyqpog, cases: 33, error: [empty]}
  psum_scatter uint64 jit: {inputs: pspkusii, cases: 33, error: [empty]}
  psum_scatter uint8 jit: {inputs: mancffql, cases: 33}
  ptp float32 grad: {inputs: iwytsvcw, cases: 44, ulps: [0, 0]}
  ptp float32 jit: {inputs: qlmbvhhy, cases: 44, ulps: [0, 0]}
  put float32 grad: {inputs: sjbkgxvc, cases: 44, ulps: [0, 0]}
  put float32 jit: {inputs: dvuvvrmm, cases: 44, ulps: [0, 0]}
  put_along_axis float32 grad: {inputs: ubyfphwl, cases: 44, ulps: [0, 0]}
  put_along_axis float32 jit: {inputs: hakdjiyg, cases: 44, ulps: [0, 0]}
  python_slice bfloat16 jit: {inputs: ncjwqbwi, cases: 44, ulps: [0, 0]}
  python_slice bool jit: {inputs: fvjbrnqc, cases: 33}
  python_slice complex128 jit: {inputs: bdqyguzm, cases: 44, ulps: [0, 0]}
  python_slice complex64 jit: {inputs: mqppomaa, cases: 44, ulps: [0, 0]}
  python_slice float16 jit: {inputs: egkzpkvp, cases: 44, ulps: [0, 0]}
  python_slice float32 const: {inputs: cvtlucos, cases: 44, ulps: [0, 0]}
  python_slice float32 donate: {inputs: levawjtr, cases: 44, ulps: [0, 0], skipped: [edge, large, medium, scalar, small, tile]}
  python_slice float32 eager: {inputs: iciaytwu, cases: 44, ulps: [0, 0]}
  python_slice float32 grad: {inputs: obyvpgbo, cases: 44, ulps: [0, 0]}
  python_slice float32 grad+vmap: {inputs: hdvmuewr, cases: 44, ulps: [0, 0]}
  python_slice float32 jit: {inputs: twiwrfch, cases: 44, ulps: [0, 0]}
  python_slice float32 layout: {inputs: uopfkzkt, cases: 44, ulps: [0, 0]}
  python_slice float32 vmap: {inputs: wjtejhxx, cases: 44, ulps: [0, 0]}
  python_slice float64 jit: {inputs: ieddmhis, cases: 44, ulps: [0, 0]}
  python_slice float8_e4m3fn jit: {inputs: zpmmkuqk, cases: 44, ulps: [0, 0]}
  python_slice float8_e5m2 jit: {inputs: ykkedqfw, cases: 44, ulps: [0, 0]}
  python_slice int16 jit: {inputs: ikqcfvob, cases: 33}
  python_slice int32 jit: {inputs: rsgbfiqk, cases: 33}
  python_slice int64 jit: {inputs: pgvvlaqw, cases: 33}
  python_slice int8 jit: {inputs: kihhlmnp, cases: 33}
  python_slice uint16 jit: {inputs: xeasaacv, cases: 33}
  python_slice uint32 jit: {inputs: egfqjory, cases: 33}
  python_slice uint64 jit: {inputs: kfjgedwn, cases: 33}
  python_slice uint8 jit: {inputs: jnatxtvi, cases: 33}
  qr complex128 jit: {inputs: dbkvvxbi, cases: 44, ulps: [0, 15]}
  qr complex64 jit: {inputs: qmwbtigh, cases: 44, ulps: [4.2, 23]}
  qr float32 const: {inputs: aieenkdb, cases: 44, ulps: [2.6, 11]}
  qr float32 donate: {inputs: rrddqmbg, cases: 44, ulps: [3.7, 22]}
  qr float32 eager: {inputs: apdidutb, cases: 44, ulps: [2.9, 17]}
  qr float32 grad: {inputs: kkormllc, cases: 44, skipped: [all]}
  qr float32 grad+vmap: {inputs: wyojisok, cases: 44, skipped: [all]}
  qr float32 jit: {inputs: waedjyhq, cases: 44, ulps: [3, 11]}
  qr float32 layout: {inputs: lezhvvvj, cases: 44, ulps: [4.2, 34]}
  qr float32 vmap: {inputs: eubcxxxe, cases: 44, ulps: [4.3, 22]}
  qr float64 jit: {inputs: kcgzogad, cases: 44, ulps: [0, 0]}
  qr_multiply float32 grad: {inputs: reoyxyeo, cases: 44, skipped: [all]}
  qr_multiply float32 jit: {inputs: urqsyacb, cases: 43, ulps: [4.4, 11]}
  quantile bfloat16 jit: {inputs: njutvbod, cases: 44, ulps: [0, 0]}
  quantile float16 jit: {inputs: kguptzkn, cases: 44, ulps: [0, 0]}
  quantile float32 const: {inputs: jwwsyejz, cases: 45, ulps: [0, 1]}
  quantile float32 donate: {inputs: dfinntme, cases: 45, skipped: [all]}
  quantile float32 eager: {inputs: rwhpmreq, cases: 45, ulps: [0, 0.08]}
  quantile float32 grad: {inputs: anmrcskk, cases: 45, ulps: [0, 0]}
  quantile float32 grad+vmap: {inputs: womosamg, cases: 45, ulps: [0, 0]}
  quantile float32 jit: {inputs: afvcaicn, cases: 45, ulps: [0, 0]}
  quantile float32 layout: {inputs: gwesmyqv, cases: 44, ulps: [0, 0.75]}
  quantile float32 vmap: {inputs: rxcuvyyk, cases: 45, ulps: [0, 1]}
  quantile float64 jit: {inputs: tanzjnbp, cases: 44, ulps: [0, 0]}
  rad2deg bfloat16 jit: {inputs: syspojsv, cases: 44, ulps: [0.67, 0.67]}
  rad2deg float16 jit: {inputs: osraptey, cases: 44, ulps: [0.98, 1]}
  rad2deg float32 const: {inputs: lwqjlnta, cases: 44, ulps: [0.66, 0.7]}
  rad2deg float32 donate: {inputs: fvoywhck, cases: 44, ulps: [0.67, 0.7]}
  rad2deg float32 eager: {inputs: ybkqbjwb, cases: 44, ulps: [0.67, 0.69]}
  rad2deg float32 grad: {inputs: xyymvzln, cases: 44, ulps: [0.63, 0.69]}
  rad2deg float32 grad+vmap: {inputs: aybocfde, cases: 44, ulps: [0, 0.69]}
  rad2deg float32 jit: {inputs: bbmlanez, cases: 44, ulps: [0.66, 0.7]}
  rad2deg float32 layout: {inputs: mttarmrf, cases: 44, ulps: [0.66, 0.69]}
  rad2deg float32 vmap: {inputs: rvvvztdv, cases: 44, ulps: [0.65, 0.7]}
  rad2deg float64 jit: {inputs: prguvblz, cases: 44, ulps: [0.77, 0.81]}
  ragged_dot bfloat16 jit: {inputs: pwtcnmlc, cases: 44, ulps: [0, 0]}
  ragged_dot float16 jit: {inputs: qwemjluy, cases: 44, ulps: [0, 0]}
  ragged_dot float32 const: {inputs: atsfyqmt, cases: 44, ulps: [0, 2.3]}
  ragged_dot float32 donate: {inputs: lrbzqvre, cases: 44, ulps: [0, 1.4], skipped: [edge, large, many_axes, medium, small]}
  ragged_dot float32 eager: {inputs: tcrjnqjv, cases: 44, ulps: [0, 3.8]}
  ragged_dot float32 grad: {inputs: nudmnqnz, cases: 44, ulps: [0.19, 11]}
  ragged_dot float32 grad+vmap: {inputs: krvdzgzz, cases: 44, unsupported: [all]}
  ragged_dot float32 jit: {inputs: dsexoasu, cases: 44, ulps: [0, 3]}
  ragged_dot float32 layout: {inputs: zmdpxjgp, cases: 44, ulps: [0.36, 3]}
  ragged_dot float32 vmap: {inputs: fxcvxdcx, cases: 44, unsupported: [all]}
  ragged_dot float64 jit: {inputs: ccltuzdh, cases: 44, ulps: [0, 2.9]}
  random_bernoulli bfloat16 jit: {inputs: kfjzpytf, cases: 44}
  random_bernoulli float16 jit: {inputs: kcbegyeq, cases: 44}
  random_bernoulli float32 const: {inputs: xjndtycl, cases: 44}
  random_bernoulli float32 donate: {inputs: vbtovtsw, cases: 44, skipped: [all]}
  random_bernoulli float32 eager: {inputs: azdcykbz, cases: 44}
  random_bernoulli float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_bernoulli float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_bernoulli float32 jit: {inputs: lolgeqsu, cases: 44}
  random_bernoulli float32 layout: {inputs: dvhzwdfx, cases: 44}
  random_bernoulli float32 vmap: {inputs: icxxpywd, cases: 44}
  random_bernoulli float64 jit: {inputs: kknmtvyq, cases: 44}
  random_bits uint16 jit: {inputs: tkanqvkg, cases: 33}
  random_bits uint32 jit: {inputs: sppwkykp, cases: 33}
  random_bits uint64 jit: {inputs: xsokxnyt, cases: 33}
  random_bits uint8 jit: {inputs: uzpkxreo, cases: 33}
  random_exponential bfloat16 jit: {inputs: getanvkq, cases: 33, ulps: [0, 0]}
  random_exponential float16 jit: {inputs: fkoftucw, cases: 33, ulps: [0, 0]}
  random_exponential float32 const: {inputs: fqmqardu, cases: 33, ulps: [0.26, 0.51]}
  random_exponential float32 donate: {inputs: suctvahu, cases: 33, skipped: [all]}
  random_exponential float32 eager: {inputs: xjejqtoy, cases: 33, ulps: [0.27, 0.52]}
  random_exponential float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_exponential float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_exponential float32 jit: {inputs: xspotrmh, cases: 28, ulps: [0.27, 0.51]}
  random_exponential float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_exponential float32 vmap: {inputs: qwhyaqle, cases: 33, ulps: [0.27, 0.52]}
  random_exponential float64 jit: {inputs: rtbvhdfu, cases: 33, machine: mawc, inaccurate: [edge/one_different 138 7.8, edge/small 127 7.3, edge/uniform 145 7.8, empty/uniform 94 7.6, large/one_different 64 7.7, large/small 70 7.5, long/one_different 92 7.6, long/powers_of_two 111 7.5, long/small 92 7.6, long/uniform 98 7.8, many_axes/ramp 176 7.8, many_axes/uniform 186 7.7, scalar/limits 195 7.7, scalar/one_different 186 7.6, scalar/small 181 7.7, scalar/uniform 181 7.6, small/limits 6 2.9, small/log_uniform 3 7.1, small/one_different 13 7, small/small 7 6.7, small/ties 7 5.6, small/uniform 5 5.5, tile/small 85 7.6, tile/uniform 69 7.2]}
  random_fold_in uint32 jit: {inputs: avmhqqhm, cases: 13}
  random_key int32 jit: {inputs: ulxfugir, cases: 13}
  random_key int64 jit: {inputs: dideexlb, cases: 13}
  random_key uint32 jit: {inputs: vmktmasn, cases: 13}
  random_key uint64 jit: {inputs: zrnxgoet, cases: 13}
  random_normal float32 const: {inputs: qvwcysqg, cases: 33, machine: mawc, ulps: [5.3, 15], inaccurate: [edge/one_different 1 5.1, edge/uniform 1 2.4, long/one_different 2 2.8, long/powers_of_two 1 3.1, long/small 1 4.1, long/uniform 1 1.8, many_axes/ramp 1 4.1, scalar/limits 3 3.8, scalar/one_different 2 2.9, scalar/uniform 2 1.5, small/limits 2 1.9, small/log_uniform 2 4.5, small/one_different 2 1.6, small/small 1 1.5, small/uniform 1 2]}
  random_normal float32 donate: {inputs: zlxrnfga, cases: 33, skipped: [all]}
  random_normal float32 eager: {inputs: jvzxuhsz, cases: 33, machine: mawc, ulps: [6, 16], inaccurate: [many_axes/ramp 1 4.1, many_axes/uniform 1 1.1, small/limits 3 5, small/log_uniform 3 4.4, small/one_different 3 3.8, small/small 1 1.4, small/ties 4 4.6, small/uniform 3 1.7]}
  random_normal float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_normal float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_normal float32 jit: {inputs: tgkgprtl, cases: 34, machine: mawc, witnesses: [rydzf], ulps: [9.5, 15], inaccurate: [empty/uniform 1 2.5, large/one_different 1 4.1, many_axes/ramp 1 4.1, scalar/limits 1 2.2, small/limits 2 2.6, small/log_uniform 1 2.1, small/small 1 1.1, small/ties 1 5.5, small/uniform 1 1.1, witness-rydzf 1 5]}
  random_normal float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_normal float32 vmap: {inputs: faqyprxe, cases: 33, machine: mawc, ulps: [3, 15], inaccurate: [edge/one_different 10 2.8, edge/small 14 4.3, edge/uniform 6 2.9, empty/uniform 2 3.2, medium/breakpoints 1 2.1, scalar/small 1 3.5, scalar/uniform 1 1.6, small/limits 3 2.6, small/log_uniform 2 5, small/small 3 2.8, small/uniform 5 5.3, tile/small 2 3.7]}
  random_normal float64 jit: {inputs: cqycfkwr, cases: 33, machine: mawc, ulps: [2.4, 3.2], inaccurate: [edge/one_different 13 2.5, edge/small 9 4.3, edge/uniform 11 17, empty/uniform 18 3, large/one_different 27 1.9, large/small 21 11, long/one_different 17 2.7, long/powers_of_two 15 4.3, long/small 14 1.7, long/uniform 6 1.4, many_axes/ramp 5 2.1, many_axes/uniform 4 3.7, medium/breakpoints 16 1.6, medium/limits 17 1.7, medium/log_uniform 12 5.3, medium/one_different 11 1.9, medium/powers_of_two 12 2, medium/ramp 13 2.1, medium/small 9 1.7, medium/ties 15 1.8, medium/uniform 11 3.5, scalar/one_different 1 1.5, scalar/uniform 1 1, tile/small 2 1.6, tile/uniform 1 1.2]}
  random_permutation float32 const: {inputs: jlacvozs, cases: 44, ulps: [0, 0]}
  random_permutation float32 donate: {inputs: agmpalhw, cases: 44, ulps: [0, 0]}
  random_permutation float32 eager: {inputs: hgyjtvdn, cases: 44, ulps: [0, 0]}
  random_permutation float32 grad: {inputs: kxvbjmvv, cases: 44, ulps: [0, 0]}
  random_permutation float32 grad+vmap: {inputs: fcnrfipt, cases: 44, ulps: [0, 0]}
  random_permutation float32 jit: {inputs: orgvgtzt, cases: 44, ulps: [0, 0]}
  random_permutation float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_permutation float32 vmap: {inputs: chuwqjsg, cases: 44, ulps: [0, 0]}
  random_permutation int32 jit: {inputs: iurfbbhx, cases: 31}
  random_randint int32 jit: {inputs: xwrjuroa, cases: 30}
  random_randint int64 jit: {inputs: nzanrapd, cases: 31}
  random_randint uint32 jit: {inputs: hozmwcuh, cases: 33}
  random_randint uint64 jit: {inputs: pfrumlou, cases: 33}
  random_split uint32 jit: {inputs: xyhkzruw, cases: 28}
  random_uniform bfloat16 jit: {inputs: lluiddwu, cases: 31, ulps: [0, 0]}
  random_uniform float16 jit: {inputs: vgulfaue, cases: 33, ulps: [0, 0]}
  random_uniform float32 const: {inputs: tzacqaaz, cases: 33, ulps: [0, 0]}
  random_uniform float32 donate: {inputs: urgqcwjw, cases: 33, skipped: [all]}
  random_uniform float32 eager: {inputs: oudyjibx, cases: 33, ulps: [0, 0]}
  random_uniform float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_uniform float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_uniform float32 jit: {inputs: ywukkhfl, cases: 33, ulps: [0, 0]}
  random_uniform float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  random_uniform float32 vmap: {inputs: yfpoyzot, cases: 33, ulps: [0, 0]}
  random_uniform float64 jit: {inputs: pvfhqvci, cases: 33, ulps: [0, 0]}
  rankdata float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  rankdata float32 jit: {inputs: gzruigii, cases: 44, ulps: [0, 0]}
  ravel float32 grad: {inputs: senrfsip, cases: 44, ulps: [0, 0]}
  ravel float32 jit: {inputs: juponhmf, cases: 44, ulps: [0, 0]}
  ravel_multi_index int32 jit: {inputs: ftxkweus, cases: 33}
  ravel_multi_index int64 jit: {inputs: iattydeb, cases: 33}
  real bfloat16 jit: {inputs: ejlpbpxc, cases: 44, ulps: [0, 0]}
  real complex128 jit: {inputs: xusyelpq, cases: 44, ulps: [0, 0]}
  real complex64 jit: {inputs: zblsnziv, cases: 45, ulps: [0, 0]}
  real float16 jit: {inputs: rzzoenog, cases: 44, ulps: [0, 0]}
  real float32 const: {inputs: gveycuyz, cases: 45, ulps: [0, 0]}
  real float32 donate: {inputs: afhcfutw, cases: 45, ulps: [0, 0]}
  real float32 eager: {inputs: vetkvhpq, cases: 45, ulps: [0, 0]}
  real float32 grad: {inputs: xrdzxfja, cases: 45, ulps: [0, 0]}
  real float32 grad+vmap: {inputs: nlkglbgq, cases: 45, ulps: [0, 0]}
  real float32 jit: {inputs: yzjuviih, cases: 45, ulps: [0, 0]}
  real float32 layout: {inputs: whgydbrk, cases: 44, ulps: [0, 0]}
  real float32 vmap: {inputs: xhtoiigl, cases: 45, ulps: [0, 0]}
  real float64 jit: {inputs: bdgmtfzu, cases: 44, ulps: [0, 0]}
  real int16 jit: {inputs: mmoghokj, cases: 33}
  real int32 jit: {inputs: ybvonhjh, cases: 33}
  real int64 jit: {inputs: lrboxxge, cases: 33}
  real int8 jit: {inputs: mijipxtm, cases: 33}
  real uint16 jit: {inputs: ymavnuyz, cases: 33}
  real uint32 jit: {inputs: smtdqlmn, cases: 33}
  real uint64 jit: {inputs: frlpbujn, cases: 33}
  real uint8 jit: {inputs: olhhbayo, cases: 33}
  reciprocal bfloat16 jit: {inputs: xzpptyfy, cases: 44, ulps: [0, 0]}
  reciprocal complex128 jit: {inputs: qmonxtka, cases: 44, ulps: [0.94, 1.5]}
  reciprocal complex64 jit: {inputs: jlrdczmi, cases: 44, ulps: [1.1, 1.5]}
  reciprocal float16 jit: {inputs: mymhwuki, cases: 44, ulps: [0, 0]}
  reciprocal float32 const: {inputs: gmqskeqh, cases: 45, ulps: [0, 0]}
  reciprocal float32 donate: {inputs: fmdycqts, cases: 45, ulps: [0, 0]}
  reciprocal float32 eager: {inputs: fobbclgv, cases: 45, ulps: [0, 0]}
  reciprocal float32 grad: {inputs: jlbvvgcm, cases: 45, ulps: [1.2, 1.9]}
  reciprocal float32 grad+vmap: {inputs: ecotgjpv, cases: 45, ulps: [1.2, 1.9]}
  reciprocal float32 jit: {inputs: faazpgco, cases: 45, ulps: [0, 0]}
  reciprocal float32 layout: {inputs: fbfrcucv, cases: 44, ulps: [0, 0]}
  reciprocal float32 vmap: {inputs: msqxpsak, cases: 45, ulps: [0, 0]}
  reciprocal float64 jit: {inputs: aswhwemj, cases: 44, ulps: [0, 0.5]}
  reciprocal_grad bfloat16 jit: {inputs: tbsklsbp, cases: 44, ulps: [1.1, 1.9]}
  reciprocal_grad float16 jit: {inputs: zmshgkve, cases: 44, ulps: [1, 3.6]}
  reciprocal_grad float32 const: {inputs: zwuxtjsn, cases: 45, machine: mawc, ulps: [0.97, 1.4], wrong NaN: [medium/log_uniform 3, medium/specials 25], wrong infinity: [medium/log_uniform 9, medium/random_bits 10], inaccurate: [medium/landmarks 2 2.9e4, medium/log_uniform 1 2.9e4, medium/random_bits 5 2.9e4]}
  reciprocal_grad float32 donate: {inputs: vbbfcqcs, cases: 45, ulps: [1.1, 2]}
  reciprocal_grad float32 eager: {inputs: nxhfcdvk, cases: 45, ulps: [1.1, 2]}
  reciprocal_grad float32 grad: {inputs: gbakhlfr, cases: 45, ulps: [0.52, 1.9]}
  reciprocal_grad float32 grad+vmap: {inputs: qeknkzej, cases: 45, ulps: [0, 1.6]}
  reciprocal_grad float32 jit: {inputs: jsvanwkq, cases: 45, ulps: [1.2, 2]}
  reciprocal_grad float32 layout: {inputs: gpvvsmfm, cases: 44, ulps: [1.1, 2]}
  reciprocal_grad float32 vmap: {inputs: bakjkkvq, cases: 45, ulps: [1, 2]}
  reciprocal_grad float64 jit: {inputs: dnfnpyoj, cases: 44, ulps: [1.1, 1.4]}
  reduce_all bool jit: {inputs: bvicliyu, cases: 33}
  reduce_and int16 jit: {inputs: vejudvrj, cases: 33}
  reduce_and int32 jit: {inputs: kssionxy, cases: 33}
  reduce_and int64 jit: {inputs: clohxnzn, cases: 33}
  reduce_and int8 jit: {inputs: hxsgioqr, cases: 33}
  reduce_and uint16 jit: {inputs: kyloxjhs, cases: 33}
  reduce_and uint32 jit: {inputs: svcssqyn, cases: 33}
  reduce_and uint64 jit: {inputs: ofqbkucb, cases: 33}
  reduce_and uint8 jit: {inputs: mtcrgqlq, cases: 33}
  reduce_any bool jit: {inputs: sinpnmve, cases: 34}
  reduce_max bfloat16 jit: {inputs: avtttrzm, cases: 44, ulps: [0, 0]}
  reduce_max bool jit: {inputs: xwvcvaso, cases: 33}
  reduce_max float16 jit: {inputs: azuzswnh, cases: 44, ulps: [0, 0]}
  reduce_max float32 const: {inputs: wzggyava, cases: 46, ulps: [0, 0]}
  reduce_max float32 donate: {inputs: nbylhcwk, cases: 46, ulps: [0, 0], skipped: [empty, example1, example2, large, many_axes, medium, small, tile]}
  reduce_max float32 eager: {inputs: iqmidfve, cases: 46, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1]}
  reduce_max float32 grad: {inputs: hhahtvak, cases: 46, ulps: [0, 0]}
  reduce_max float32 grad+vmap: {inputs: adjdgbfh, cases: 46, ulps: [0, 0]}
  reduce_max float32 jit: {inputs: lvilgrvu, cases: 46, ulps: [0, 0]}
  reduce_max float32 layout: {inputs: vckwtcxz, cases: 45, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1]}
  reduce_max float32 vmap: {inputs: hlgswmda, cases: 46, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, medium/random_bits 8, medium/specials 8]}
  reduce_max float64 jit: {inputs: rbcpjkin, cases: 44, ulps: [0, 0]}
  reduce_max float8_e4m3fn jit: {inputs: okrrsela, cases: 44, ulps: [0, 0]}
  reduce_max float8_e5m2 jit: {inputs: aimizzzd, cases: 44, ulps: [0, 0]}
  reduce_max int16 jit: {inputs: evawwraw, cases: 33}
  reduce_max int32 jit: {inputs: mfzbtovp, cases: 33}
  reduce_max int64 jit: {inputs: jndalolm, cases: 33}
  reduce_max int8 jit: {inputs: sawgbixq, cases: 33}
  reduce_max uint16 jit: {inputs: fqudjkqb, cases: 33}
  reduce_max uint32 jit: {inputs: yoazqrkx, cases: 33}
  reduce_max uint64 jit: {inputs: lhesdoer, cases: 33}
  reduce_max uint8 jit: {inputs: isscvrdi, cases: 33}
  reduce_mean bfloat16 jit: {inputs: vcrlegph, cases: 44, ulps: [0, 0]}
  reduce_mean bool jit: {inputs: zwdapsxs, cases: 33, ulps: [0, 1]}
  reduce_mean complex128 jit: {inputs: eholfijp, cases: 44, ulps: [0.24, 3.2]}
  reduce_mean complex64 jit: {inputs: mahclytu, cases: 44, ulps: [0.55, 3.5]}
  reduce_mean float16 jit: {inputs: yknibbav, cases: 44, ulps: [0, 0]}
  reduce_mean float32 const: {inputs: zuzenyac, cases: 44, ulps: [0.51, 4.2]}
  reduce_mean float32 donate: {inputs: bqmoxftu, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, many_axes, medium, small]}
  reduce_mean float32 eager: {inputs: idfasxqh, cases: 44, ulps: [0, 10]}
  reduce_mean float32 grad: {inputs: bdscbkwr, cases: 44, ulps: [0, 1.3]}
  reduce_mean float32 grad+vmap: {inputs: leepvmln, cases: 44, ulps: [0.5, 1.7]}
  reduce_mean float32 jit: {inputs: zaqnktbs, cases: 44, ulps: [0, 10]}
  reduce_mean float32 layout: {inputs: rzvojqvj, cases: 44, ulps: [0, 11]}
  reduce_mean float32 vmap: {inputs: swsdevlq, cases: 44, ulps: [0.62, 1500]}
  reduce_mean float64 jit: {inputs: iefsyoze, cases: 44, ulps: [0.87, 380]}
  reduce_mean int16 jit: {inputs: rbrjflns, cases: 33, ulps: [0, 0.72]}
  reduce_mean int32 jit: {inputs: idfcdqnv, cases: 33, ulps: [0, 9.4]}
  reduce_mean int64 jit: {inputs: uggcbzng, cases: 33, ulps: [0, 4]}
  reduce_mean int8 jit: {inputs: hjekieii, cases: 33, ulps: [0, 1]}
  reduce_mean uint16 jit: {inputs: uiuzbdmu, cases: 33, ulps: [0, 6.3]}
  reduce_mean uint32 jit: {inputs: ucsopycz, cases: 33, ulps: [0, 8.9]}
  reduce_mean uint64 jit: {inputs: pcrohvzx, cases: 33, ulps: [0, 2]}
  reduce_mean uint8 jit: {inputs: ofnmptde, cases: 33, ulps: [0, 0.67]}
  reduce_min bfloat16 jit: {inputs: hsnlsofc, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, long/one_special 1]}
  reduce_min bool jit: {inputs: wadcpsne, cases: 33}
  reduce_min float16 jit: {inputs: tqztuaul, cases: 44, ulps: [0, 0]}
  reduce_min float32 const: {inputs: afsasfrh, cases: 46, ulps: [0, 0]}
  reduce_min float32 donate: {inputs: rcsixbwj, cases: 46, ulps: [0, 0], skipped: [empty, example1, example2, large, long, many_axes, medium, small, tile]}
  reduce_min float32 eager: {inputs: nhvfahvm, cases: 46, ulps: [0, 0]}
  reduce_min float32 grad: {inputs: gimbeehc, cases: 46, ulps: [0, 0]}
  reduce_min float32 grad+vmap: {inputs: nwgjgsrz, cases: 46, ulps: [0, 0]}
  reduce_min float32 jit: {inputs: wupoxzlp, cases: 46, ulps: [0, 0]}
  reduce_min float32 layout: {inputs: mugpftbl, cases: 45, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, long/one_special 1, scalar/one_special 1, scalar/specials 2]}
  reduce_min float32 vmap: {inputs: oneoddny, cases: 46, ulps: [0, 0]}
  reduce_min float64 jit: {inputs: fnvjvxrp, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1]}
  reduce_min float8_e4m3fn jit: {inputs: hdfzxamv, cases: 44, ulps: [0, 0]}
  reduce_min float8_e5m2 jit: {inputs: dgxoxsel, cases: 44, ulps: [0, 0]}
  reduce_min int16 jit: {inputs: smfrimtg, cases: 33}
  reduce_min int32 jit: {inputs: dbbsxffq, cases: 33}
  reduce_min int64 jit: {inputs: gzrbbiad, cases: 33}
  reduce_min int8 jit: {inputs: pbojlrln, cases: 33}
  reduce_min uint16 jit: {inputs: qhevujiu, cases: 33}
  reduce_min uint32 jit: {inputs: jolnvkax, cases: 33}
  reduce_min uint64 jit: {inputs: kncydsrc, cases: 33}
  reduce_min uint8 jit: {inputs: mqxkrngg, cases: 33}
  reduce_or int16 jit: {inputs: ndkuhoiy, cases: 33}
  reduce_or int32 jit: {inputs: axrezufi, cases: 33}
  reduce_or int64 jit: {inputs: trwwfixd, cases: 33}
  reduce_or int8 jit: {inputs: vpwvvuct, cases: 33}
  reduce_or uint16 jit: {inputs: gorvknke, cases: 33}
  reduce_or uint32 jit: {inputs: atatfslt, cases: 33}
  reduce_or uint64 jit: {inputs: oglvivcv, cases: 33}
  reduce_or uint8 jit: {inputs: exrlolho, cases: 33}
  reduce_precision bfloat16 jit: {inputs: bopgcmuc, cases: 44, ulps: [0, 0]}
  reduce_precision float16 jit: {inputs: macgzpey, cases: 44, ulps: [0, 0]}
  reduce_precision float32 const: {inputs: pbpqvtra, cases: 45, ulps: [0, 0]}
  reduce_precision float32 donate: {inputs: yvwvgexv, cases: 45, ulps: [0, 0]}
  reduce_precision float32 eager: {inputs: sokwjbvs, cases: 45, ulps: [0, 0]}
  reduce_precision float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  reduce_precision float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  reduce_precision float32 jit: {inputs: qgfynnmb, cases: 45, ulps: [0, 0]}
  reduce_precision float32 layout: {inputs: soziqscx, cases: 44, ulps: [0, 0]}
  reduce_precision float32 vmap: {inputs: sabvmppv, cases: 45, ulps: [0, 0]}
  reduce_precision float64 jit: {inputs: ergskbyk, cases: 44, ulps: [0, 0]}
  reduce_prod bfloat16 jit: {inputs: ufdsvsns, cases: 44, ulps: [0, 0]}
  reduce_prod complex128 jit: {inputs: kintthti, cases: 44, ulps: [0, 9.5]}
  reduce_prod complex64 jit: {inputs: uzlxjupg, cases: 44, elements: 72, ulps: [0, 8.6], excused: [edge/small_integers 2, large/small_integers 4, medium/ramp 1]}
  reduce_prod float16 jit: {inputs: gpanbwed, cases: 44, ulps: [0, 0]}
  reduce_prod float32 const: {inputs: lhhayvem, cases: 44, ulps: [0, 5.9]}
  reduce_prod float32 donate: {inputs: wfmldicq, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  reduce_prod float32 eager: {inputs: fantrdcm, cases: 44, ulps: [0, 22]}
  reduce_prod float32 grad: {inputs: lymwfwqi, cases: 44, ulps: [0, 10]}
  reduce_prod float32 grad+vmap: {inputs: nuvjphel, cases: 44, ulps: [0, 18]}
  reduce_prod float32 hessian: {inputs: rslquvwv, cases: 44, elements: 11021, ulps: [0, 38], excused: [edge/ordinary 22, medium/landmarks 726, medium/log_uniform 726, medium/moderate_magnitudes 726, medium/one_sign 726, medium/ties 726, small/log_uniform 630, tile/small_integers 44]}
  reduce_prod float32 jit: {inputs: uxjynqab, cases: 44, ulps: [0, 18]}
  reduce_prod float32 layout: {inputs: csgvzuzh, cases: 44, ulps: [0, 11]}
  reduce_prod float32 vmap: {inputs: nzoeytby, cases: 44, ulps: [0, 4]}
  reduce_prod float64 jit: {inputs: xoglexoe, cases: 44, ulps: [0, 5.3]}
  reduce_prod int16 jit: {inputs: hrrixvth, cases: 33}
  reduce_prod int32 jit: {inputs: utgybvwx, cases: 33}
  reduce_prod int64 jit: {inputs: bepzdria, cases: 33}
  reduce_prod int8 jit: {inputs: ekmujpth, cases: 33}
  reduce_prod uint16 jit: {inputs: afuiejbz, cases: 33}
  reduce_prod uint32 jit: {inputs: tkysujga, cases: 33}
  reduce_prod uint64 jit: {inputs: ohlcizpw, cases: 33}
  reduce_prod uint8 jit: {inputs: esktwsfj, cases: 33}
  reduce_std bfloat16 jit: {inputs: osyxvnpn, cases: 44, ulps: [0, 0.71]}
  reduce_std complex128 jit: {inputs: stbipkuq, cases: 44, ulps: [0.66, 3.5]}
  reduce_std complex64 jit: {inputs: rgtzlzwx, cases: 44, ulps: [0.83, 18]}
  reduce_std float16 jit: {inputs: ptftcrie, cases: 44, ulps: [0, 2.1]}
  reduce_std float32 const: {inputs: bcdpfzyn, cases: 44, ulps: [0.61, 11]}
  reduce_std float32 donate: {inputs: odukrqgq, cases: 44, skipped: [large, long, many_axes, medium, small, tile]}
  reduce_std float32 eager: {inputs: ywfaieez, cases: 44, ulps: [0, 1.6]}
  reduce_std float32 grad: {inputs: tpphaorw, cases: 44, ulps: [1, 10]}
  reduce_std float32 grad+vmap: {inputs: lizscesl, cases: 44, ulps: [1.8, 8100]}
  reduce_std float32 jit: {inputs: esibkmce, cases: 44, ulps: [0, 3.9]}
  reduce_std float32 layout: {inputs: xhspvqve, cases: 44, ulps: [0.85, 1.8]}
  reduce_std float32 vmap: {inputs: bxrnhaid, cases: 44, ulps: [0.88, 1400]}
  reduce_std float64 jit: {inputs: agfhctnd, cases: 44, ulps: [0.86, 2.4]}
  reduce_sum bfloat16 jit: {inputs: nrmklovm, cases: 44, ulps: [0, 0]}
  reduce_sum complex128 jit: {inputs: iwizjfjb, cases: 44, ulps: [0, 7.5]}
  reduce_sum complex64 jit: {inputs: ydurzwvg, cases: 44, ulps: [0, 190]}
  reduce_sum float16 jit: {inputs: sblkxpne, cases: 44, ulps: [0, 0]}
  reduce_sum float32 const: {inputs: afhsfgsq, cases: 46, ulps: [0, 250]}
  reduce_sum float32 donate: {inputs: wrxwagup, cases: 46, ulps: [0, 0], skipped: [edge, empty, example1, example2, long, many_axes, medium, small, tile]}
  reduce_sum float32 eager: {inputs: kxegznus, cases: 46, ulps: [0, 84]}
  reduce_sum float32 grad: {inputs: vupjnubw, cases: 46, ulps: [0, 1.4]}
  reduce_sum float32 grad+vmap: {inputs: ucooncmr, cases: 46, ulps: [0, 3]}
  reduce_sum float32 jit: {inputs: wftfrmun, cases: 46, ulps: [0, 4600]}
  reduce_sum float32 layout: {inputs: tfaxvkgs, cases: 45, ulps: [0.71, 230]}
  reduce_sum float32 vmap: {inputs: orarlcwd, cases: 46, ulps: [0, 7.4]}
  reduce_sum float64 jit: {inputs: lsnzstlt, cases: 44, ulps: [0, 28]}
  reduce_sum int16 jit: {inputs: shtaqssu, cases: 33}
  reduce_sum int32 jit: {inputs: vnsuizsn, cases: 33}
  reduce_sum int64 jit: {inputs: frwsgnvq, cases: 33}
  reduce_sum int8 jit: {inputs: mkiyowmv, cases: 33}
  reduce_sum uint16 jit: {inputs: hbollcel, cases: 33}
  reduce_sum uint32 jit: {inputs: igtexplq, cases: 33}
  reduce_sum uint64 jit: {inputs: uvubkuzp, cases: 33}
  reduce_sum uint8 jit: {inputs: tjhrmmoh, cases: 33}
  reduce_variadic bfloat16 jit: {inputs: yfsuawrv, cases: 44, ulps: [0, 0]}
  reduce_variadic bool jit: {inputs: jbddnrqx, cases: 33}
  reduce_variadic float16 jit: {inputs: fcptzttr, cases: 44, ulps: [0, 0]}
  reduce_variadic float32 const: {inputs: xffuqqpl, cases: 44, ulps: [0, 0]}
  reduce_variadic float32 donate: {inputs: chkrntbu, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  reduce_variadic float32 eager: {inputs: zjymthhl, cases: 44, ulps: [0, 0]}
  reduce_variadic float32 grad: {inputs: htqkmqpi, cases: 45, witnesses: [frqct], error: [all]}
  reduce_variadic float32 grad+vmap: {inputs: brimzngq, cases: 44, error: [all]}
  reduce_variadic float32 jit: {inputs: cjauvfgk, cases: 44, ulps: [0, 0]}
  reduce_variadic float32 layout: {inputs: zzyaaltg, cases: 44, ulps: [0, 0]}
  reduce_variadic float32 vmap: {inputs: ceandtdw, cases: 44, ulps: [0, 0]}
  reduce_variadic float64 jit: {inputs: gobmxzai, cases: 44, ulps: [0, 0]}
  reduce_variadic float8_e4m3fn jit: {inputs: cfmtlqvi, cases: 44, ulps: [0, 0]}
  reduce_variadic float8_e5m2 jit: {inputs: xbpczies, cases: 44, ulps: [0, 0]}
  reduce_variadic int16 jit: {inputs: nlaebfiu, cases: 33}
  reduce_variadic int32 jit: {inputs: ledqpgdi, cases: 33}
  reduce_variadic int64 jit: {inputs: bejyhmbx, cases: 33}
  reduce_variadic int8 jit: {inputs: ewktxxqj, cases: 33}
  reduce_variadic uint16 jit: {inputs: orwqnuxv, cases: 33}
  reduce_variadic uint32 jit: {inputs: xizbxdkt, cases: 33}
  reduce_variadic uint64 jit: {inputs: ynfvkxlr, cases: 33}
  reduce_variadic uint8 jit: {inputs: mwvuaeiw, cases: 33}
  reduce_variance bfloat16 jit: {inputs: bqqieezl, cases: 44, ulps: [0, 0]}
  reduce_variance complex128 jit: {inputs: grecdqct, cases: 44, ulps: [0.94, 2500]}
  reduce_variance complex64 jit: {inputs: nojwlaox, cases: 44, ulps: [1.4, 6.2]}
  reduce_variance float16 jit: {inputs: vugmtyfz, cases: 44, ulps: [0, 0]}
  reduce_variance float32 const: {inputs: vfcregwv, cases: 45, ulps: [0, 3]}
  reduce_variance float32 donate: {inputs: bvrxtsei, cases: 45, skipped: [edge, empty, example1, long, many_axes, medium, tile]}
  reduce_variance float32 eager: {inputs: qgjugdjg, cases: 45, ulps: [0.73, 59]}
  reduce_variance float32 grad: {inputs: adhouqgs, cases: 45, ulps: [1.3, 17]}
  reduce_variance float32 grad+vmap: {inputs: ilguruck, cases: 45, ulps: [0.86, 9.8]}
  reduce_variance float32 jit: {inputs: wapavdvo, cases: 45, ulps: [0.92, 15]}
  reduce_variance float32 layout: {inputs: xkspudud, cases: 44, ulps: [0.64, 6.6]}
  reduce_variance float32 vmap: {inputs: dfsgmpmf, cases: 45, ulps: [0.91, 5.8]}
  reduce_variance float64 jit: {inputs: grmgkvhp, cases: 44, ulps: [1.2, 8.9e5]}
  reduce_window_max bfloat16 jit: {inputs: heetaqlt, cases: 44, ulps: [0, 0]}
  reduce_window_max float16 jit: {inputs: jjlhiqta, cases: 44, ulps: [0, 0]}
  reduce_window_max float32 const: {inputs: vdlsqvce, cases: 46, ulps: [0, 0], crash: [medium]}
  reduce_window_max float32 donate: {inputs: shknoskv, cases: 46, ulps: [0, 0], skipped: [edge, empty, example1, example2, large, long, scalar, small]}
  reduce_window_max float32 eager: {inputs: nuumtrxp, cases: 46, ulps: [0, 0]}
  reduce_window_max float32 grad: {inputs: wvmwhsxe, cases: 46, ulps: [0, 0], unsupported: [large, scalar, tile]}
  reduce_window_max float32 grad+vmap: {inputs: nkafnkfo, cases: 46, ulps: [0, 0], unsupported: [tile], error: [medium]}
  reduce_window_max float32 jit: {inputs: yltygjlc, cases: 46, ulps: [0, 0]}
  reduce_window_max float32 layout: {inputs: puvfcypy, cases: 44, ulps: [0, 0]}
  reduce_window_max float32 vmap: {inputs: xbncrwgr, cases: 46, ulps: [0, 0]}
  reduce_window_max float64 jit: {inputs: xdyebxow, cases: 44, ulps: [0, 0]}
  reduce_window_max float8_e4m3fn jit: {inputs: qznckmuv, cases: 44, ulps: [0, 0]}
  reduce_window_max float8_e5m2 jit: {inputs: thbbwbxu, cases: 44, ulps: [0, 0]}
  reduce_window_max int16 jit: {inputs: xzeafqqx, cases: 33}
  reduce_window_max int32 jit: {inputs: apflvodv, cases: 33}
  reduce_window_max int64 jit: {inputs: nbygimyk, cases: 33}
  reduce_window_max int8 jit: {inputs: buiiudwc, cases: 33, crash: [tile]}
  reduce_window_max uint16 jit: {inputs: dtdinpgc, cases: 33}
  reduce_window_max uint32 jit: {inputs: wtjgaakt, cases: 33}
  reduce_window_max uint64 jit: {inputs: vhllsbwm, cases: 33}
  reduce_window_max uint8 jit: {inputs: bxesrtwa, cases: 33}
  reduce_window_min bfloat16 jit: {inputs: raarrfvd, cases: 44, ulps: [0, 0]}
  reduce_window_min float16 jit: {inputs: moydulph, cases: 44, ulps: [0, 0]}
  reduce_window_min float32 const: {inputs: wgqcbfif, cases: 44, ulps: [0, 0]}
  reduce_window_min float32 donate: {inputs: orwkdhwk, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  reduce_window_min float32 eager: {inputs: lqppmjwq, cases: 44, ulps: [0, 0]}
  reduce_window_min float32 grad: {inputs: cxusdnfa, cases: 44, ulps: [0, 0], unsupported: [small]}
  reduce_window_min float32 grad+vmap: {inputs: rkylnxqr, cases: 44, ulps: [0, 0], unsupported: [many_axes]}
  reduce_window_min float32 jit: {inputs: uxwnahjj, cases: 44, ulps: [0, 0]}
  reduce_window_min float32 layout: {inputs: rhpizmix, cases: 44, ulps: [0, 0]}
  reduce_window_min float32 vmap: {inputs: eugqdnje, cases: 44, ulps: [0, 0]}
  reduce_window_min float64 jit: {inputs: zusjlnjr, cases: 44, ulps: [0, 0]}
  reduce_window_min float8_e4m3fn jit: {inputs: knoxlnrg, cases: 44, ulps: [0, 0]}
  reduce_window_min float8_e5m2 jit: {inputs: wfpvplsr, cases: 44, ulps: [0, 0]}
  reduce_window_min int16 jit: {inputs: filyexip, cases: 33}
  reduce_window_min int32 jit: {inputs: glalkcdi, cases: 33}
  reduce_window_min int64 jit: {inputs: cqgewege, cases: 33}
  reduce_window_min int8 jit: {inputs: eagtzyxg, cases: 33}
  reduce_window_min uint16 jit: {inputs: jsufzuiv, cases: 33}
  reduce_window_min uint32 jit: {inputs: sucqkxzy, cases: 33}
  reduce_window_min uint64 jit: {inputs: uenvepit, cases: 37}
  reduce_window_min uint8 jit: {inputs: kcvhonsa, cases: 33}
  reduce_window_product bfloat16 jit: {inputs: dfjxwqgs, cases: 44, ulps: [0, 0.94]}
  reduce_window_product complex128 jit: {inputs: lbwlcymr, cases: 44, ulps: [0, 0.94]}
  reduce_window_product complex64 jit: {inputs: psigtapg, cases: 44, ulps: [0, 1.1]}
  reduce_window_product float16 jit: {inputs: shntvkeq, cases: 44, ulps: [0, 1.9]}
  reduce_window_product float32 const: {inputs: jmpvxdwm, cases: 44, ulps: [0, 3.5]}
  reduce_window_product float32 donate: {inputs: euqokqui, cases: 44, ulps: [0, 0], skipped: [edge, large, long, many_axes, small, tile]}
  reduce_window_product float32 eager: {inputs: mzdmdlxr, cases: 44, ulps: [0, 1.3]}
  reduce_window_product float32 grad: {inputs: ibeihwbn, cases: 44, ulps: [0, 0.73]}
  reduce_window_product float32 grad+vmap: {inputs: qmspymlq, cases: 44, ulps: [0, 1.5]}
  reduce_window_product float32 jit: {inputs: auyptpqb, cases: 44, ulps: [0, 0.49]}
  reduce_window_product float32 layout: {inputs: cqnhhlup, cases: 44, ulps: [0, 3.2]}
  reduce_window_product float32 vmap: {inputs: rvzkqnmz, cases: 44, ulps: [0, 2.2]}
  reduce_window_product float64 jit: {inputs: pocrthhs, cases: 44, ulps: [0, 1]}
  reduce_window_product int16 jit: {inputs: stguddxu, cases: 33}
  reduce_window_product int32 jit: {inputs: roiwapiy, cases: 33}
  reduce_window_product int64 jit: {inputs: tjnoydxg, cases: 33}
  reduce_window_product int8 jit: {inputs: ivkwowki, cases: 33}
  reduce_window_product uint16 jit: {inputs: sbpkphmv, cases: 33}
  reduce_window_product uint32 jit: {inputs: icodqqhl, cases: 33}
  reduce_window_product uint64 jit: {inputs: doifkbqz, cases: 33}
  reduce_window_product uint8 jit: {inputs: jlttkfhb, cases: 33}
  reduce_window_sum bfloat16 jit: {inputs: qjiyxcvc, cases: 44, ulps: [0, 2.4]}
  reduce_window_sum complex128 jit: {inputs: ogsumamt, cases: 44, ulps: [0, 1.1]}
  reduce_window_sum complex64 jit: {inputs: lpzbymtw, cases: 44, ulps: [0, 1]}
  reduce_window_sum float16 jit: {inputs: kathlrvi, cases: 44, ulps: [0, 2.5]}
  reduce_window_sum float32 const: {inputs: nzabbylb, cases: 48, ulps: [0, 0.81]}
  reduce_window_sum float32 donate: {inputs: cvafiuzg, cases: 48, ulps: [0, 0], skipped: [edge, empty, example1, example2, example3, example4, large, long, medium, scalar, small]}
  reduce_window_sum float32 eager: {inputs: raixpmlz, cases: 48, ulps: [0, 0]}
  reduce_window_sum float32 grad: {inputs: ulfyfmlw, cases: 48, ulps: [0, 0.31]}
  reduce_window_sum float32 grad+vmap: {inputs: ehqjwyuh, cases: 48, ulps: [0, 0.75]}
  reduce_window_sum float32 jit: {inputs: qrlqccro, cases: 49, witnesses: [othxc], ulps: [0, 0.88], crash: [witness-othxc]}
  reduce_window_sum float32 layout: {inputs: hyocelct, cases: 44, ulps: [0, 13]}
  reduce_window_sum float32 vmap: {inputs: jigjblmu, cases: 48, ulps: [0, 0.41]}
  reduce_window_sum float64 jit: {inputs: zspodgnt, cases: 44, ulps: [0, 0.5]}
  reduce_window_sum int16 jit: {inputs: mbswlndq, cases: 33}
  reduce_window_sum int32 jit: {inputs: jbmjwlux, cases: 33}
  reduce_window_sum int64 jit: {inputs: uipixnue, cases: 33}
  reduce_window_sum int8 jit: {inputs: vxamthfb, cases: 33}
  reduce_window_sum uint16 jit: {inputs: oplwyijf, cases: 33}
  reduce_window_sum uint32 jit: {inputs: zdbcoybw, cases: 33}
  reduce_window_sum uint64 jit: {inputs: tnwpkjqf, cases: 33}
  reduce_window_sum uint8 jit: {inputs: nyevakye, cases: 33}
  reduce_window_variadic bfloat16 jit: {inputs: eaeponov, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float16 jit: {inputs: nhvtrnbm, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float32 const: {inputs: clzktbpz, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float32 donate: {inputs: kahgetjx, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, many_axes, medium, scalar, small, tile]}
  reduce_window_variadic float32 eager: {inputs: eqqrxqad, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float32 grad: {inputs: etwjqgpg, cases: 45, witnesses: [najud], error: [all]}
  reduce_window_variadic float32 grad+vmap: {inputs: ewhniqra, cases: 44, error: [all]}
  reduce_window_variadic float32 jit: {inputs: hxomkoke, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float32 layout: {inputs: ujnfvvan, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float32 vmap: {inputs: mvvzmaud, cases: 44, ulps: [0, 0]}
  reduce_window_variadic float64 jit: {inputs: yvslhmqv, cases: 44, ulps: [0, 0]}
  reduce_window_variadic int16 jit: {inputs: msbrvhsm, cases: 33}
  reduce_window_variadic int32 jit: {inputs: opbljwbq, cases: 33}
  reduce_window_variadic int64 jit: {inputs: nmrmalhp, cases: 33}
  reduce_window_variadic int8 jit: {inputs: zetiwshm, cases: 33}
  reduce_window_variadic uint16 jit: {inputs: zkywhyod, cases: 33}
  reduce_window_variadic uint32 jit: {inputs: uqweqotf, cases: 33}
  reduce_window_variadic uint64 jit: {inputs: rphpjakp, cases: 33}
  reduce_window_variadic uint8 jit: {inputs: hkdvclkn, cases: 33}
  reduce_xor bool jit: {inputs: qtyfxbbz, cases: 33}
  reduce_xor int16 jit: {inputs: cofktcll, cases: 33}
  reduce_xor int32 jit: {inputs: reuwfajx, cases: 33}
  reduce_xor int64 jit: {inputs: rgtzjoql, cases: 33}
  reduce_xor int8 jit: {inputs: pqruftln, cases: 33}
  reduce_xor uint16 jit: {inputs: ckvpusmc, cases: 33}
  reduce_xor uint32 jit: {inputs: ifyzcwjc, cases: 33}
  reduce_xor uint64 jit: {inputs: adruoufz, cases: 33}
  reduce_xor uint8 jit: {inputs: ldkescru, cases: 33}
  rel_entr bfloat16 jit: {inputs: tvqvxkne, cases: 44, machine: mawc, ulps: [1.7, 74], wrong NaN: [large/one_special 1, long/one_special 1, medium/breakpoints 5, medium/landmarks 3, medium/log_uniform 1, medium/one_special 1, medium/random_bits 6, medium/specials 46, medium/ties 1, scalar/one_special 1, small/one_special 3, small/specials 2, tile/small_integers 72], inaccurate: [many_axes/ramp 3 1.2, medium/landmarks 1 2.6, medium/log_uniform 4 5.5]}
  rel_entr float16 jit: {inputs: flrkxcmu, cases: 44, machine: mawc, ulps: [3.5, 270], wrong NaN: [edge/one_special 1, long/one_special 3, medium/one_special 160, medium/random_bits 4, scalar/one_special 1, small/log_uniform 1, small/one_special 8, small/specials 5]}
  rel_entr float32 const: {inputs: fggjukug, cases: 44, machine: mawc, ulps: [2.2, 820], wrong NaN: [edge/one_special 1, large/one_special 17289, long/one_special 996, medium/breakpoints 14, medium/landmarks 2, medium/one_special 120, medium/random_bits 3, medium/specials 183, scalar/one_special 1, small/specials 4, tile/small_integers 13], wrong infinity: [medium/landmarks 3, medium/random_bits 2]}
  rel_entr float32 donate: {inputs: cexiuhfs, cases: 44, machine: mawc, ulps: [7.2, 8700], wrong NaN: [edge/one_special 32, edge/small_integers 44, large/one_special 2358, medium/breakpoints 19, medium/landmarks 6, medium/one_special 1, medium/random_bits 4, medium/specials 202, scalar/one_special 1, small/one_special 3], wrong infinity: [medium/breakpoints 6, medium/specials 51]}
  rel_entr float32 eager: {inputs: hkcnroan, cases: 44, machine: mawc, ulps: [2.2, 6000], wrong NaN: [edge/one_special 127, long/one_special 1, medium/breakpoints 14, medium/landmarks 13, medium/log_uniform 3, medium/random_bits 5, medium/sparse 1, medium/specials 182, small/specials 5]}
  rel_entr float32 grad: {inputs: ywjptspl, cases: 44, ulps: [2.5, 41]}
  rel_entr float32 grad+vmap: {inputs: umrebeys, cases: 44, ulps: [1.2, 4e4]}
  rel_entr float32 jit: {inputs: ihzzepii, cases: 47, machine: mawc, witnesses: [ctiks, lkyrh, nuwoa], ulps: [2.3, 4.3e4], wrong NaN: [large/one_special 9106, long/one_special 95, medium/one_special 672, medium/random_bits 2, medium/specials 672, scalar/one_special 1, small/specials 4, witness-nuwoa 1], wrong infinity: [witness-ctiks 1], sign of zero: [witness-lkyrh 1]}
  rel_entr float32 layout: {inputs: aubwharh, cases: 44, machine: mawc, ulps: [2.2, 7.3e4], wrong NaN: [large/one_special 1, medium/one_special 1, medium/random_bits 6, medium/specials 150, scalar/one_special 1, scalar/specials 31, small/specials 1]}
  rel_entr float32 vmap: {inputs: tjwtahgk, cases: 44, machine: mawc, ulps: [1.6, 1.4e5], wrong NaN: [long/one_special 1, medium/breakpoints 39, medium/landmarks 18, medium/one_sign 1, medium/one_special 2, medium/random_bits 17, medium/specials 274, scalar/one_special 8, small/one_special 1, small/specials 15], wrong infinity: [medium/breakpoints 5, medium/random_bits 1]}
  rel_entr float64 jit: {inputs: gjmazxxs, cases: 44, machine: mawc, ulps: [2.5, 2.1e12], wrong NaN: [edge/one_special 1, long/one_special 1, medium/one_special 1, medium/specials 27, scalar/one_special 1, small/one_special 7, small/specials 21]}
  relu bfloat16 jit: {inputs: skspyvzy, cases: 44, ulps: [0, 0]}
  relu float16 jit: {inputs: nvvlhuew, cases: 44, ulps: [0, 0]}
  relu float32 const: {inputs: tlnwbxah, cases: 45, ulps: [0, 0]}
  relu float32 donate: {inputs: tdyyjbap, cases: 45, ulps: [0, 0]}
  relu float32 eager: {inputs: ruwglcjn, cases: 45, ulps: [0, 0]}
  relu float32 grad: {inputs: gjrjehej, cases: 45, ulps: [0, 0]}
  relu float32 grad+vmap: {inputs: umilubtt, cases: 45, ulps: [0, 0]}
  relu float32 jit: {inputs: ffyqoztw, cases: 45, ulps: [0, 0]}
  relu float32 layout: {inputs: qevrbjul, cases: 44, ulps: [0, 0]}
  relu float32 vmap: {inputs: kpanwvqe, cases: 45, ulps: [0, 0]}
  relu float64 jit: {inputs: tabckxha, cases: 44, ulps: [0, 0]}
  relu float8_e4m3fn jit: {inputs: sadrmaag, cases: 44, ulps: [0, 0]}
  relu float8_e5m2 jit: {inputs: azfyxboo, cases: 44, ulps: [0, 0]}
  relu int16 jit: {inputs: ifckljns, cases: 33}
  relu int32 jit: {inputs: csdbnqlp, cases: 33}
  relu int64 jit: {inputs: bcwuhdon, cases: 33}
  relu int8 jit: {inputs: kbywldln, cases: 33}
  relu uint16 jit: {inputs: eeqberei, cases: 33}
  relu uint32 jit: {inputs: auwingzn, cases: 33}
  relu uint64 jit: {inputs: topgkccx, cases: 33}
  relu uint8 jit: {inputs: bjtbkzja, cases: 33}
  relu6 bfloat16 jit: {inputs: lnzslhlg, cases: 44, ulps: [0, 0]}
  relu6 float16 jit: {inputs: ydzsmrzd, cases: 44, ulps: [0, 0]}
  relu6 float32 const: {inputs: awwajntb, cases: 44, ulps: [0, 0]}
  relu6 float32 donate: {inputs: ikbssjin, cases: 44, ulps: [0, 0]}
  relu6 float32 eager: {inputs: iphcgblc, cases: 44, ulps: [0, 0]}
  relu6 float32 grad: {inputs: nlqyystg, cases: 44, ulps: [0, 0]}
  relu6 float32 grad+vmap: {inputs: izfemkgh, cases: 44, ulps: [0, 0]}
  relu6 float32 jit: {inputs: ydgmzslc, cases: 44, ulps: [0, 0]}
  relu6 float32 layout: {inputs: vnkcukhe, cases: 44, ulps: [0, 0]}
  relu6 float32 vmap: {inputs: jhebpitt, cases: 44, ulps: [0, 0]}
  relu6 float64 jit: {inputs: tiiidouc, cases: 44, ulps: [0, 0]}
  rem bfloat16 jit: {inputs: yyyamsfu, cases: 44, ulps: [0, 0]}
  rem float16 jit: {inputs: mdebpjwi, cases: 44, ulps: [0, 0]}
  rem float32 const: {inputs: fqdjlnbi, cases: 46, ulps: [0, 0]}
  rem float32 donate: {inputs: benabzxo, cases: 46, ulps: [0, 0]}
  rem float32 eager: {inputs: xhuozrqd, cases: 46, ulps: [0, 0]}
  rem float32 grad: {inputs: bqdeqvtv, cases: 46, ulps: [0, 16]}
  rem float32 grad+vmap: {inputs: puukdtyi, cases: 46, ulps: [0, 64]}
  rem float32 jit: {inputs: plpzvrci, cases: 46, ulps: [0, 0]}
  rem float32 layout: {inputs: umcczbdn, cases: 44, ulps: [0, 0]}
  rem float32 vmap: {inputs: lqumozog, cases: 46, ulps: [0, 0]}
  rem float64 jit: {inputs: hdjqvfel, cases: 44, ulps: [0, 0]}
  rem int16 jit: {inputs: bzwvvfys, cases: 33}
  rem int32 jit: {inputs: huxhaiex, cases: 34}
  rem int64 jit: {inputs: njdqyzzi, cases: 33}
  rem int8 jit: {inputs: fidowkxs, cases: 33}
  rem uint16 jit: {inputs: rdwcrkxx, cases: 33}
  rem uint32 jit: {inputs: tcljcqby, cases: 35}
  rem uint64 jit: {inputs: uvntyawa, cases: 33}
  rem uint8 jit: {inputs: nntmoeew, cases: 33}
  rem_by_constant float32 const: {inputs: nieethnb, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 donate: {inputs: adkvawdk, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 eager: {inputs: eneoilzr, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 grad: {inputs: wgzsehks, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 grad+vmap: {inputs: ydpnckce, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 jit: {inputs: okutfjao, cases: 45, ulps: [0, 0]}
  rem_by_constant float32 layout: {inputs: ehauoxsl, cases: 44, ulps: [0, 0]}
  rem_by_constant float32 vmap: {inputs: hlgxrzrc, cases: 45, ulps: [0, 0]}
  rem_by_constant float64 jit: {inputs: sjgrlubl, cases: 44, ulps: [0, 0]}
  rem_by_constant int16 jit: {inputs: xbehmfkd, cases: 33}
  rem_by_constant int32 jit: {inputs: axtwihkd, cases: 34}
  rem_by_constant int64 jit: {inputs: mwynkeso, cases: 33}
  rem_by_constant int8 jit: {inputs: cdjkvtzb, cases: 33}
  rem_by_constant uint16 jit: {inputs: iqklamgq, cases: 33}
  rem_by_constant uint32 jit: {inputs: tdtrrhue, cases: 34}
  rem_by_constant uint64 jit: {inputs: idcjnahw, cases: 33}
  rem_by_constant uint8 jit: {inputs: vtquyopn, cases: 33}
  remat bfloat16 jit: {inputs: hxdfqqqq, cases: 44, ulps: [1.5, 20]}
  remat float16 jit: {inputs: bflitxjz, cases: 44, ulps: [1.5, 81]}
  remat float32 const: {inputs: hehchpnr, cases: 42, ulps: [2, 1.7e4]}
  remat float32 donate: {inputs: purrufuf, cases: 44, ulps: [18, 9400]}
  remat float32 eager: {inputs: rkclxabf, cases: 44, ulps: [1.5, 2.8e4]}
  remat float32 grad: {inputs: ehayujgr, cases: 44, ulps: [13, 1.5e4]}
  remat float32 grad+vmap: {inputs: iuciwcij, cases: 44, ulps: [2.1, 1.8e4]}
  remat float32 jit: {inputs: hfrxkwjx, cases: 44, ulps: [2, 2.2e4]}
  remat float32 layout: {inputs: kieafchf, cases: 44, ulps: [13, 5200]}
  remat float32 vmap: {inputs: zgcbyxop, cases: 44, ulps: [2, 2.3e4]}
  remat float64 jit: {inputs: ksnaihdf, cases: 44, ulps: [1.7, 1.4e5]}
  repeat bfloat16 jit: {inputs: tlohunct, cases: 44, ulps: [0, 0]}
  repeat bool jit: {inputs: egvqynel, cases: 33}
  repeat complex128 jit: {inputs: eovsollj, cases: 44, ulps: [0, 0]}
  repeat complex64 jit: {inputs: xrngdhro, cases: 43, ulps: [0, 0]}
  repeat float16 jit: {inputs: mhzxcsef, cases: 44, ulps: [0, 0]}
  repeat float32 const: {inputs: nkqmguwa, cases: 44, ulps: [0, 0]}
  repeat float32 donate: {inputs: tgcyydme, cases: 44, ulps: [0, 0], skipped: [edge, large, long, medium, scalar, small, tile]}
  repeat float32 eager: {inputs: thiutvbo, cases: 44, ulps: [0, 0]}
  repeat float32 grad: {inputs: wroksrew, cases: 44, ulps: [0, 1.1]}
  repeat float32 grad+vmap: {inputs: ixoynsfh, cases: 44, ulps: [0, 2.4]}
  repeat float32 jit: {inputs: djcouofy, cases: 44, ulps: [0, 0]}
  repeat float32 layout: {inputs: tlhtljxv, cases: 44, ulps: [0, 0]}
  repeat float32 vmap: {inputs: umagupvq, cases: 44, ulps: [0, 0]}
  repeat float64 jit: {inputs: cqcframf, cases: 44, ulps: [0, 0]}
  repeat float8_e4m3fn jit: {inputs: jkbrgwbu, cases: 44, ulps: [0, 0]}
  repeat float8_e5m2 jit: {inputs: srjzpocp, cases: 44, ulps: [0, 0]}
  repeat int16 jit: {inputs: ydeghdtg, cases: 33}
  repeat int32 jit: {inputs: ilvdmxqo, cases: 33}
  repeat int64 jit: {inputs: gibktekq, cases: 33}
  repeat int8 jit: {inputs: nalekqtb, cases: 33}
  repeat uint16 jit: {inputs: pvcxzgaq, cases: 32}
  repeat uint32 jit: {inputs: yusnnteg, cases: 33}
  repeat uint64 jit: {inputs: xkhgyufh, cases: 33}
  repeat uint8 jit: {inputs: aaerrahn, cases: 33}
  reshape bfloat16 jit: {inputs: qeamzhby, cases: 44, ulps: [0, 0]}
  reshape bool jit: {inputs: lodjlvqu, cases: 33}
  reshape complex128 jit: {inputs: dfbjqqrt, cases: 44, ulps: [0, 0]}
  reshape complex64 jit: {inputs: emjrwirp, cases: 44, ulps: [0, 0]}
  reshape float16 jit: {inputs: racinqex, cases: 44, ulps: [0, 0]}
  reshape float32 const: {inputs: pyldhwmd, cases: 44, ulps: [0, 0]}
  reshape float32 donate: {inputs: jtijvqld, cases: 44, ulps: [0, 0], skipped: [empty, large, long, many_axes, medium, small, tile]}
  reshape float32 eager: {inputs: irqkzpar, cases: 44, ulps: [0, 0]}
  reshape float32 grad: {inputs: klqtaqzv, cases: 44, ulps: [0, 0]}
  reshape float32 grad+vmap: {inputs: nwwumdya, cases: 44, ulps: [0, 0]}
  reshape float32 jit: {inputs: whzamjby, cases: 44, ulps: [0, 0]}
  reshape float32 layout: {inputs: gtxfrtjj, cases: 44, ulps: [0, 0]}
  reshape float32 vmap: {inputs: iuboidnb, cases: 44, ulps: [0, 0]}
  reshape float64 jit: {inputs: luwxsapg, cases: 44, ulps: [0, 0]}
  reshape float8_e4m3fn jit: {inputs: gzqhfvtp, cases: 44, ulps: [0, 0]}
  reshape float8_e5m2 jit: {inputs: iiaypknm, cases: 44, ulps: [0, 0]}
  reshape int16 jit: {inputs: sllziqtk, cases: 33}
  reshape int32 jit: {inputs: fanbqbzr, cases: 33}
  reshape int64 jit: {inputs: pampodew, cases: 33}
  reshape int8 jit: {inputs: fxrqkipz, cases: 33}
  reshape uint16 jit: {inputs: preitqcp, cases: 33}
  reshape uint32 jit: {inputs: ohyeijch, cases: 33}
  reshape uint64 jit: {inputs: xjqtgvsh, cases: 33}
  reshape uint8 jit: {inputs: luarnptd, cases: 33}
  reshape_in_order float32 grad: {inputs: uwofsruz, cases: 44, ulps: [0, 0]}
  reshape_in_order float32 jit: {inputs: xswcwayn, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions bfloat16 jit: {inputs: ggdubpgi, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions bool jit: {inputs: bjpaolum, cases: 33}
  reshape_with_dimensions complex128 jit: {inputs: opqcrgnv, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions complex64 jit: {inputs: rilgrnel, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float16 jit: {inputs: zguetrji, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 const: {inputs: lczkvqsh, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 donate: {inputs: tyyriexy, cases: 44, ulps: [0, 0], skipped: [large, long, many_axes, medium, small, tile]}
  reshape_with_dimensions float32 eager: {inputs: przdshcg, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 grad: {inputs: qozxpeej, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 grad+vmap: {inputs: bqeiqpip, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 jit: {inputs: qdrvctmu, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 layout: {inputs: wssfggfl, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float32 vmap: {inputs: wsdnuiit, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float64 jit: {inputs: gdfplvce, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float8_e4m3fn jit: {inputs: jpzokhcm, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions float8_e5m2 jit: {inputs: waborvzu, cases: 44, ulps: [0, 0]}
  reshape_with_dimensions int16 jit: {inputs: mpqjobds, cases: 33}
  reshape_with_dimensions int32 jit: {inputs: ulziydcg, cases: 33}
  reshape_with_dimensions int64 jit: {inputs: ymebdvrg, cases: 33}
  reshape_with_dimensions int8 jit: {inputs: ajuicorz, cases: 33}
  reshape_with_dimensions uint16 jit: {inputs: wufmbgow, cases: 33}
  reshape_with_dimensions uint32 jit: {inputs: ceusnfyw, cases: 33}
  reshape_with_dimensions uint64 jit: {inputs: habxtqvc, cases: 33}
  reshape_with_dimensions uint8 jit: {inputs: gjlbrfqm, cases: 33}
  resize float32 grad: {inputs: mrvtaixo, cases: 44, ulps: [0, 0.5]}
  resize float32 jit: {inputs: mrvfyklp, cases: 44, ulps: [0, 0]}
  resize_linear bfloat16 jit: {inputs: iclhhpfx, cases: 44, ulps: [0.6, 2.3]}
  resize_linear float16 jit: {inputs: nidledks, cases: 44, ulps: [0.79, 2.4]}
  resize_linear float32 const: {inputs: dmbdtmtg, cases: 45, ulps: [1.6, 44]}
  resize_linear float32 donate: {inputs: cybazeth, cases: 45, ulps: [0, 0], skipped: [edge, empty, example1, large, long, many_axes, medium, small, tile]}
  resize_linear float32 eager: {inputs: fxvbtgns, cases: 45, ulps: [2.4, 64]}
  resize_linear float32 grad: {inputs: tayedlnb, cases: 45, ulps: [17, 43]}
  resize_linear float32 grad+vmap: {inputs: twcsjjrm, cases: 45, ulps: [1.8, 76]}
  resize_linear float32 jit: {inputs: yummfxko, cases: 45, ulps: [1.3, 75]}
  resize_linear float32 layout: {inputs: tsxhcvja, cases: 44, ulps: [3, 43]}
  resize_linear float32 vmap: {inputs: wkhlglav, cases: 45, ulps: [20, 94]}
  resize_linear float64 jit: {inputs: aqhpjqec, cases: 44, ulps: [4.6, 47]}
  resize_nearest bfloat16 jit: {inputs: lfpxfqnm, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [long/one_sign 1 37, long/one_special 1 620, long/ordinary 1 260, long/small_integers 1 380]}
  resize_nearest bool jit: {inputs: lnsbugmy, cases: 33}
  resize_nearest complex128 jit: {inputs: kvqrtosa, cases: 44, ulps: [0, 0]}
  resize_nearest complex64 jit: {inputs: nxvkqhtl, cases: 44, ulps: [0, 0]}
  resize_nearest float16 jit: {inputs: gheqylbv, cases: 44, ulps: [0, 0]}
  resize_nearest float32 const: {inputs: snxbiijg, cases: 44, ulps: [0, 0]}
  resize_nearest float32 donate: {inputs: sfhodmor, cases: 44, ulps: [0, 0], skipped: [edge, large, long, many_axes, medium, scalar, small, tile]}
  resize_nearest float32 eager: {inputs: ouncljhh, cases: 44, ulps: [0, 0]}
  resize_nearest float32 grad: {inputs: nkoevukk, cases: 44, machine: mawc, ulps: [0, 0.75], inaccurate: [large/one_special 8 3.6e44, large/small_integers 8 3.6e44]}
  resize_nearest float32 grad+vmap: {inputs: cwlyiipt, cases: 44, ulps: [0, 0.44]}
  resize_nearest float32 jit: {inputs: hpfltmst, cases: 44, ulps: [0, 0]}
  resize_nearest float32 layout: {inputs: mmlsetgp, cases: 44, ulps: [0, 0]}
  resize_nearest float32 vmap: {inputs: djmvxptu, cases: 44, ulps: [0, 0]}
  resize_nearest float64 jit: {inputs: chmamfmc, cases: 44, ulps: [0, 0]}
  resize_nearest float8_e4m3fn jit: {inputs: tzxauvvp, cases: 44, ulps: [0, 0]}
  resize_nearest float8_e5m2 jit: {inputs: csbvakkg, cases: 44, ulps: [0, 0]}
  resize_nearest int16 jit: {inputs: euurcixe, cases: 33}
  resize_nearest int32 jit: {inputs: atvcwcmq, cases: 32}
  resize_nearest int64 jit: {inputs: cnmcuqbn, cases: 33}
  resize_nearest int8 jit: {inputs: yxvadubk, cases: 33}
  resize_nearest uint16 jit: {inputs: wzqtzpet, cases: 33}
  resize_nearest uint32 jit: {inputs: bmyzgctu, cases: 33}
  resize_nearest uint64 jit: {inputs: boqhshnv, cases: 33}
  resize_nearest uint8 jit: {inputs: uezuyrbb, cases: 33}
  resize_with_kernel float32 grad: {inputs: mlvwjewa, cases: 44, ulps: [5.3, 28]}
  resize_with_kernel float32 jit: {inputs: tkfcvxkm, cases: 44, ulps: [4.3, 45]}
  reverse bfloat16 jit: {inputs: xomvsdsp, cases: 44, ulps: [0, 0]}
  reverse bool jit: {inputs: rpvzqgyz, cases: 33}
  reverse complex128 jit: {inputs: vplhaqks, cases: 44, ulps: [0, 0]}
  reverse complex64 jit: {inputs: cbpxknwf, cases: 44, ulps: [0, 0]}
  reverse float16 jit: {inputs: dnrcdfdf, cases: 44, ulps: [0, 0]}
  reverse float32 const: {inputs: ibttehyj, cases: 45, ulps: [0, 0]}
  reverse float32 donate: {inputs: mfwqfjch, cases: 45, ulps: [0, 0]}
  reverse float32 eager: {inputs: eqblmtjt, cases: 45, ulps: [0, 0]}
  reverse float32 grad: {inputs: jeltruxh, cases: 45, ulps: [0, 0]}
  reverse float32 grad+vmap: {inputs: gdvanyst, cases: 45, ulps: [0, 0]}
  reverse float32 jit: {inputs: qfqvuvym, cases: 45, ulps: [0, 0]}
  reverse float32 layout: {inputs: ybkfaqwh, cases: 45, ulps: [0, 0]}
  reverse float32 vmap: {inputs: pgaxxipj, cases: 45, ulps: [0, 0]}
  reverse float64 jit: {inputs: gveyvgpx, cases: 44, ulps: [0, 0]}
  reverse float8_e4m3fn jit: {inputs: yultepnw, cases: 44, ulps: [0, 0]}
  reverse float8_e5m2 jit: {inputs: kdcaamou, cases: 44, ulps: [0, 0]}
  reverse int16 jit: {inputs: ittvuhxt, cases: 33}
  reverse int32 jit: {inputs: wbodwlnv, cases: 33}
  reverse int64 jit: {inputs: zibgkwrs, cases: 33}
  reverse int8 jit: {inputs: occahvlr, cases: 33}
  reverse uint16 jit: {inputs: cfgnbuih, cases: 33}
  reverse uint32 jit: {inputs: orzejiur, cases: 33}
  reverse uint64 jit: {inputs: izidzggk, cases: 33}
  reverse uint8 jit: {inputs: drwrgsjm, cases: 33}
  rfft float32 const: {inputs: sybgtbgu, cases: 44, ulps: [0, 2.2]}
  rfft float32 donate: {inputs: skiqamta, cases: 44, skipped: [all]}
  rfft float32 eager: {inputs: hjeckkqo, cases: 44, ulps: [0.97, 3.5]}
  rfft float32 grad: {inputs: ykmcyhoa, cases: 44, ulps: [0.61, 3.3]}
  rfft float32 grad+vmap: {inputs: uugxjudo, cases: 44, ulps: [1.3, 4.2]}
  rfft float32 jit: {inputs: scallhfv, cases: 44, ulps: [1.1, 4.5]}
  rfft float32 layout: {inputs: iolyvpmp, cases: 44, ulps: [0, 7.2]}
  rfft float32 vmap: {inputs: iutkfqwb, cases: 44, ulps: [0, 3.3]}
  rfft float64 jit: {inputs: mqpwettm, cases: 44, ulps: [1.2, 4.8]}
  rfft2 float32 grad: {inputs: teyraiqb, cases: 44, ulps: [0.64, 2.5]}
  rfft2 float32 jit: {inputs: curlpwxr, cases: 44, ulps: [0.87, 1.9]}
  rfftfreq float32 grad: {inputs: duxqkjnm, cases: 40, ulps: [0, 1.2]}
  rfftfreq float32 jit: {inputs: rvwpmmdp, cases: 38, ulps: [0.62, 1.4]}
  rfftn float32 const: {inputs: vflsloas, cases: 44, ulps: [0.95, 8.3]}
  rfftn float32 donate: {inputs: azydhzbf, cases: 44, skipped: [all]}
  rfftn float32 eager: {inputs: pkczwsqx, cases: 44, ulps: [0.77, 3]}
  rfftn float32 grad: {inputs: ilovbeqn, cases: 44, ulps: [0.55, 2.2]}
  rfftn float32 grad+vmap: {inputs: uisrfrba, cases: 44, ulps: [0.62, 1.5]}
  rfftn float32 jit: {inputs: inrwgcny, cases: 44, ulps: [1.1, 3.5]}
  rfftn float32 layout: {inputs: cqpyboth, cases: 44, ulps: [0.99, 4.7]}
  rfftn float32 vmap: {inputs: kvtlpyaa, cases: 44, ulps: [0.99, 5.1]}
  rfftn float64 jit: {inputs: qtuxrdve, cases: 44, ulps: [0.93, 7.2]}
  right_shift int16 jit: {inputs: fvbbokeh, cases: 33}
  right_shift int32 jit: {inputs: qysrhosm, cases: 33}
  right_shift int64 jit: {inputs: ycypgkit, cases: 33}
  right_shift int8 jit: {inputs: tmrcvcss, cases: 33}
  right_shift uint16 jit: {inputs: udlrfagj, cases: 33}
  right_shift uint32 jit: {inputs: ormypaet, cases: 33}
  right_shift uint64 jit: {inputs: ekdagolg, cases: 33}
  right_shift uint8 jit: {inputs: syqeogtg, cases: 33}
  rint bfloat16 jit: {inputs: ocfyxwbi, cases: 44, ulps: [0, 0]}
  rint complex128 jit: {inputs: tzauxzda, cases: 44, ulps: [0, 0]}
  rint complex64 jit: {inputs: wbssjqgn, cases: 44, ulps: [0, 0]}
  rint float16 jit: {inputs: qwwbdtqv, cases: 44, ulps: [0, 0]}
  rint float32 const: {inputs: amayunqt, cases: 45, ulps: [0, 0]}
  rint float32 donate: {inputs: fmwlsjdx, cases: 45, ulps: [0, 0]}
  rint float32 eager: {inputs: zkiiavyd, cases: 45, ulps: [0, 0]}
  rint float32 grad: {inputs: ipiaofhc, cases: 45, ulps: [0, 0]}
  rint float32 grad+vmap: {inputs: prjqhgbn, cases: 45, ulps: [0, 0]}
  rint float32 jit: {inputs: bvugxwtn, cases: 45, ulps: [0, 0]}
  rint float32 layout: {inputs: kuuyjmch, cases: 44, ulps: [0, 0]}
  rint float32 vmap: {inputs: dojmxyik, cases: 45, ulps: [0, 0]}
  rint float64 jit: {inputs: mddtwfmd, cases: 44, ulps: [0, 0]}
  rms_norm bfloat16 jit: {inputs: jdqljfuy, cases: 44, ulps: [0.69, 1.9]}
  rms_norm float16 jit: {inputs: ktdxvwdt, cases: 44, ulps: [0.73, 1.7]}
  rms_norm float32 const: {inputs: wfpfiwtj, cases: 44, ulps: [0.9, 1.9]}
  rms_norm float32 donate: {inputs: sbflwzsa, cases: 44, ulps: [0.76, 2.9]}
  rms_norm float32 eager: {inputs: mifzbgux, cases: 43, ulps: [1, 2.3]}
  rms_norm float32 grad: {inputs: ckmlpthf, cases: 44, ulps: [0.68, 2.4]}
  rms_norm float32 grad+vmap: {inputs: aqwqsbip, cases: 44, ulps: [1.1, 3.7]}
  rms_norm float32 jit: {inputs: jrlqmpkr, cases: 44, ulps: [0.82, 1.9]}
  rms_norm float32 layout: {inputs: qkakswad, cases: 44, ulps: [1.1, 2.9]}
  rms_norm float32 vmap: {inputs: eekqayfi, cases: 44, ulps: [1.2, 2.9]}
  rms_norm float64 jit: {inputs: xrqvrjim, cases: 44, ulps: [0.86, 1.7]}
  rng_bit_generator uint16 jit: {inputs: wflnzffe, cases: 31}
  rng_bit_generator uint32 jit: {inputs: xlcwscmy, cases: 31}
  rng_bit_generator uint64 jit: {inputs: ybyogiiq, cases: 33}
  rng_bit_generator uint8 jit: {inputs: flybyltc, cases: 33}
  rng_uniform float32 const: {inputs: zordngvd, cases: 24}
  rng_uniform float32 donate: {inputs: bjfghshq, cases: 24, skipped: [all]}
  rng_uniform float32 eager: {inputs: oaxwckpv, cases: 24}
  rng_uniform float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  rng_uniform float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  rng_uniform float32 jit: {inputs: oaxwckpv, cases: 24}
  rng_uniform float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  rng_uniform float32 vmap: {inputs: pxgyhgip, cases: 36, unsupported: [all]}
  rng_uniform float64 jit: {inputs: mfdjpydg, cases: 24}
  rng_uniform int32 jit: {inputs: roxhpqjd, cases: 13}
  rng_uniform uint32 jit: {inputs: rlijrxjo, cases: 13}
  roll bfloat16 jit: {inputs: hderihxx, cases: 44, ulps: [0, 0]}
  roll bool jit: {inputs: yfduxnqo, cases: 33}
  roll complex128 jit: {inputs: djupgvtm, cases: 44, ulps: [0, 0]}
  roll complex64 jit: {inputs: jfvpjmxy, cases: 44, ulps: [0, 0]}
  roll float16 jit: {inputs: oyazrdiu, cases: 44, ulps: [0, 0]}
  roll float32 const: {inputs: lsgfuyfh, cases: 44, ulps: [0, 0]}
  roll float32 donate: {inputs: zdateuct, cases: 44, ulps: [0, 0]}
  roll float32 eager: {inputs: fqjptyxs, cases: 44, ulps: [0, 0]}
  roll float32 grad: {inputs: xcxpomst, cases: 44, ulps: [0, 0]}
  roll float32 grad+vmap: {inputs: kaiwuclu, cases: 44, ulps: [0, 0]}
  roll float32 jit: {inputs: ganjloia, cases: 44, ulps: [0, 0]}
  roll float32 layout: {inputs: abeuosce, cases: 44, ulps: [0, 0]}
  roll float32 vmap: {inputs: atdyixrq, cases: 44, ulps: [0, 0]}
  roll float64 jit: {inputs: qcvkltys, cases: 44, ulps: [0, 0]}
  roll float8_e4m3fn jit: {inputs: knkhiowf, cases: 44, ulps: [0, 0]}
  roll float8_e5m2 jit: {inputs: jpudbxng, cases: 44, ulps: [0, 0]}
  roll int16 jit: {inputs: xxeduwxi, cases: 33}
  roll int32 jit: {inputs: dytnxlpu, cases: 33}
  roll int64 jit: {inputs: ddladejd, cases: 33}
  roll int8 jit: {inputs: sblzinjy, cases: 33}
  roll uint16 jit: {inputs: zoolrnlc, cases: 33}
  roll uint32 jit: {inputs: slbotxsl, cases: 33}
  roll uint64 jit: {inputs: lwxvdqet, cases: 33}
  roll uint8 jit: {inputs: zzbulcqb, cases: 33}
  rollaxis float32 grad: {inputs: glriyvvq, cases: 44, ulps: [0, 0]}
  rollaxis float32 jit: {inputs: fhskzmuu, cases: 44, ulps: [0, 0]}
  roots float32 grad: {inputs: larvcmag, cases: 39, skipped: [all]}
  roots float32 jit: {inputs: rdxvmglr, cases: 33, ulps: [9.2, 1.4e5]}
  rot90 float32 grad: {inputs: laedvbzk, cases: 44, ulps: [0, 0]}
  rot90 float32 jit: {inputs: bqdtwmro, cases: 44, ulps: [0, 0]}
  rotary_embedding bfloat16 jit: {inputs: ddabcvwk, cases: 44, ulps: [0.78, 1.2]}
  rotary_embedding float16 jit: {inputs: muyicdyu, cases: 44, ulps: [0.87, 1.5]}
  rotary_embedding float32 const: {inputs: fxpilwfm, cases: 44, ulps: [0.64, 1.3]}
  rotary_embedding float32 donate: {inputs: rspwkhsl, cases: 44, ulps: [0.65, 1.2]}
  rotary_embedding float32 eager: {inputs: hthupain, cases: 44, ulps: [0.88, 1.4]}
  rotary_embedding float32 grad: {inputs: scwssbfl, cases: 44, ulps: [0.85, 4.8]}
  rotary_embedding float32 grad+vmap: {inputs: ofhjrceh, cases: 44, ulps: [0.86, 1.8]}
  rotary_embedding float32 jit: {inputs: jslqaffh, cases: 44, ulps: [0.76, 1.2]}
  rotary_embedding float32 layout: {inputs: znmkdbem, cases: 44, ulps: [0.7, 1.4]}
  rotary_embedding float32 vmap: {inputs: kghbmslo, cases: 44, ulps: [0.86, 1.3]}
  rotary_embedding float64 jit: {inputs: latunyql, cases: 44, ulps: [0.64, 1.2]}
  rotate_left uint16 jit: {inputs: lncvrqam, cases: 33}
  rotate_left uint32 jit: {inputs: uczakarb, cases: 33}
  rotate_left uint64 jit: {inputs: yufqcwbp, cases: 33}
  rotate_left uint8 jit: {inputs: tazeovfw, cases: 33}
  round bfloat16 jit: {inputs: wuwwszmt, cases: 44, ulps: [0, 0]}
  round complex128 jit: {inputs: ighqpciq, cases: 44, ulps: [0, 0]}
  round complex64 jit: {inputs: lqpcuydi, cases: 44, ulps: [0, 0]}
  round float16 jit: {inputs: oknlgvbm, cases: 44, ulps: [0, 0]}
  round float32 const: {inputs: ulilxapa, cases: 45, ulps: [0, 0]}
  round float32 donate: {inputs: hvobicyf, cases: 45, ulps: [0, 0]}
  round float32 eager: {inputs: aqgclpcf, cases: 45, ulps: [0, 0]}
  round float32 grad: {inputs: eaqeurlm, cases: 45, ulps: [0, 0]}
  round float32 grad+vmap: {inputs: wgdaztci, cases: 45, ulps: [0, 0]}
  round float32 jit: {inputs: kqdfchju, cases: 45, ulps: [0, 0]}
  round float32 layout: {inputs: mutdllae, cases: 44, ulps: [0, 0]}
  round float32 vmap: {inputs: aqeldbym, cases: 45, ulps: [0, 0]}
  round float64 jit: {inputs: cogysgdc, cases: 44, ulps: [0, 0]}
  round int16 jit: {inputs: cpajuamy, cases: 33}
  round int32 jit: {inputs: kctvhgmi, cases: 33}
  round int64 jit: {inputs: rqlkkmvx, cases: 30}
  round int8 jit: {inputs: dvyhrjph, cases: 33}
  round uint16 jit: {inputs: ejbowhrf, cases: 33}
  round uint32 jit: {inputs: svwjjpur, cases: 33}
  round uint64 jit: {inputs: krsfknuz, cases: 33}
  round uint8 jit: {inputs: ebylzxui, cases: 33}
  round_away bfloat16 jit: {inputs: kcrxkaub, cases: 44, ulps: [0, 0]}
  round_away float16 jit: {inputs: jgonflym, cases: 44, ulps: [0, 0]}
  round_away float32 const: {inputs: rybnemdg, cases: 45, ulps: [0, 0]}
  round_away float32 donate: {inputs: jjybefav, cases: 45, ulps: [0, 0]}
  round_away float32 eager: {inputs: wfryqagk, cases: 45, ulps: [0, 0]}
  round_away float32 grad: {inputs: kjzzxjby, cases: 45, ulps: [0, 0]}
  round_away float32 grad+vmap: {inputs: deikaala, cases: 45, ulps: [0, 0]}
  round_away float32 jit: {inputs: gtlalbud, cases: 45, ulps: [0, 0]}
  round_away float32 layout: {inputs: gifwcdaq, cases: 44, ulps: [0, 0]}
  round_away float32 vmap: {inputs: xxemszin, cases: 45, ulps: [0, 0]}
  round_away float64 jit: {inputs: kvzxzbjy, cases: 44, ulps: [0, 0]}
  round_decimals bfloat16 jit: {inputs: xxgytxid, cases: 44, ulps: [1, 5.4]}
  round_decimals float16 jit: {inputs: uhtrjtnm, cases: 44, ulps: [0, 0]}
  round_decimals float32 const: {inputs: dinrzxcu, cases: 44, ulps: [0.6, 41]}
  round_decimals float32 donate: {inputs: ujzfhxmn, cases: 44, ulps: [0.84, 130]}
  round_decimals float32 eager: {inputs: obuuojsh, cases: 44, ulps: [0.8, 52]}
  round_decimals float32 grad: {inputs: lrmjkcuv, cases: 44, ulps: [0, 0]}
  round_decimals float32 grad+vmap: {inputs: jzbucdwl, cases: 44, ulps: [0, 0]}
  round_decimals float32 jit: {inputs: dscrqcra, cases: 44, ulps: [0.6, 110]}
  round_decimals float32 layout: {inputs: osbhvyue, cases: 44, ulps: [0.8, 5.1]}
  round_decimals float32 vmap: {inputs: cmjflbng, cases: 44, ulps: [0.91, 130]}
  round_decimals float64 jit: {inputs: wffnhoov, cases: 44, ulps: [0.6, 16]}
  rsf2csf float32 grad: {inputs: jcexpxag, cases: 42, skipped: [all]}
  rsf2csf float32 jit: {inputs: uuiibszh, cases: 38, ulps: [19, 67]}
  rsqrt bfloat16 jit: {inputs: tpwbsill, cases: 44, ulps: [0, 0]}
  rsqrt complex128 jit: {inputs: enwottka, cases: 44, machine: mawc, ulps: [1.7, 2.3], inaccurate: [edge/small_integers 2 1e300, large/small_integers 14090 1e300, long/one_sign 2 2.3, long/one_special 1 1e300, long/ordinary 249 1e300, long/small_integers 590 1e300, many_axes/ordinary 90 220, medium/breakpoints 103 5.7e152, medium/landmarks 98 1e300, medium/log_uniform 322 4.5e203, medium/moderate_magnitudes 273 2.7e28, medium/one_magnitude 664 4e109, medium/one_special 1 1e300, medium/random_bits 313 5.4e203, medium/small_integers 117 1e300, medium/sparse 1 1e300, medium/specials 113 4.6e152, small/log_uniform 16 4e220, small/specials 8 1e300, tile/small_integers 3 1e300]}
  rsqrt complex64 jit: {inputs: hkauqncy, cases: 44, machine: mawc, ulps: [1.9, 2.8], inaccurate: [large/one_special 1 1.4, large/small_integers 1239 1.6e37, long/one_special 2 8.5e17, long/ordinary 1 2.4, long/small_integers 611 1.6e37, many_axes/ramp 1 1.7e36, medium/breakpoints 18 1.6e37, medium/dense_sweep 50 4.6e5, medium/halves 176 2.3e4, medium/landmarks 45 1.6e36, medium/large_mean 190 1.8e22, medium/log_uniform 81 3.6e34, medium/moderate_magnitudes 66 1.6e11, medium/one_special 84 1.5e37, medium/random_bits 80 1.8e33, medium/small_integers 6 1.6e37, medium/sparse 1 3.9e37, medium/specials 56 1.4e56, scalar/small_integers 1 1.5e6, scalar/specials 1 3.8e37, small/log_uniform 16 4.9e31, small/small_integers 17 1.6e37, small/specials 9 1.4e56, tile/ordinary 8 6.5, tile/small_integers 251 1.6e37]}
  rsqrt float16 jit: {inputs: rtwlqiuj, cases: 44, ulps: [0, 0]}
  rsqrt float32 const: {inputs: wwxofsff, cases: 45, ulps: [0.88, 1.4]}
  rsqrt float32 donate: {inputs: iouilqbk, cases: 45, ulps: [1, 1.5]}
  rsqrt float32 eager: {inputs: exsamamu, cases: 45, ulps: [0.97, 1.6]}
  rsqrt float32 grad: {inputs: psioikwr, cases: 45, ulps: [1.4, 2.7]}
  rsqrt float32 grad+vmap: {inputs: dqeduzac, cases: 45, ulps: [1.6, 2.8]}
  rsqrt float32 hessian: {inputs: jjtznglr, cases: 45, elements: 4911, ulps: [1, 2.4], excused: [medium/log_uniform 7]}
  rsqrt float32 jit: {inputs: tvkrtogo, cases: 45, ulps: [0.82, 1.6]}
  rsqrt float32 layout: {inputs: yaeetuey, cases: 44, ulps: [1, 1.6]}
  rsqrt float32 vmap: {inputs: cedrwoqy, cases: 45, ulps: [1.2, 1.6]}
  rsqrt float64 jit: {inputs: xfgoxgub, cases: 44, ulps: [0.8, 1]}
  rsqrt_grad bfloat16 jit: {inputs: opxygupo, cases: 44, ulps: [1.5, 2.2]}
  rsqrt_grad float16 jit: {inputs: xkefmaca, cases: 44, ulps: [1.4, 310]}
  rsqrt_grad float32 const: {inputs: iehfzqft, cases: 45, ulps: [1.4, 1.6e4]}
  rsqrt_grad float32 donate: {inputs: bmzftwey, cases: 45, ulps: [1.1, 2.1]}
  rsqrt_grad float32 eager: {inputs: azqpvpwq, cases: 45, ulps: [1.3, 2.2]}
  rsqrt_grad float32 grad: {inputs: elijwakj, cases: 45, ulps: [1.7, 2.5]}
  rsqrt_grad float32 grad+vmap: {inputs: ixxuhwvi, cases: 45, ulps: [1.2, 2.2]}
  rsqrt_grad float32 jit: {inputs: llbqzikq, cases: 45, ulps: [1.5, 2.1]}
  rsqrt_grad float32 layout: {inputs: zllmprpl, cases: 44, ulps: [1.4, 2.1]}
  rsqrt_grad float32 vmap: {inputs: rjerlztq, cases: 45, ulps: [1.4, 2.2]}
  rsqrt_grad float64 jit: {inputs: fnbhxias, cases: 44, ulps: [1.3, 2.3]}
  scale_and_translate float32 grad: {inputs: mnxpfrjn, cases: 44, ulps: [1, 26]}
  scale_and_translate float32 jit: {inputs: nrcngylb, cases: 44, ulps: [1.1, 31]}
  scan bfloat16 jit: {inputs: rjdeunpy, cases: 44, ulps: [0, 9.9]}
  scan complex128 jit: {inputs: subodldd, cases: 44, ulps: [0, 36]}
  scan complex64 jit: {inputs: ogmuccpx, cases: 44, ulps: [0, 4.4]}
  scan float16 jit: {inputs: bqatzitw, cases: 44, ulps: [0.5, 32]}
  scan float32 const: {inputs: bpssbpnc, cases: 45, ulps: [0, 3.8]}
  scan float32 donate: {inputs: skgvbbsm, cases: 45, ulps: [0, 3.3]}
  scan float32 eager: {inputs: tkpxnsjh, cases: 45, ulps: [0, 6]}
  scan float32 grad: {inputs: nlvnpbit, cases: 45, ulps: [0, 1.6]}
  scan float32 grad+vmap: {inputs: pgiddovv, cases: 45, ulps: [0, 160]}
  scan float32 jit: {inputs: ovzcyvna, cases: 45, ulps: [0, 2]}
  scan float32 layout: {inputs: cipleogr, cases: 44, ulps: [0.16, 3.5]}
  scan float32 vmap: {inputs: vzfmvacb, cases: 45, ulps: [0.13, 48]}
  scan float64 jit: {inputs: hvyaatyd, cases: 44, ulps: [0, 32]}
  scan int16 jit: {inputs: lmlanssw, cases: 33}
  scan int32 jit: {inputs: qtbwjmgn, cases: 33}
  scan int64 jit: {inputs: mnsthqdw, cases: 33}
  scan int8 jit: {inputs: biptrqsf, cases: 33}
  scan uint16 jit: {inputs: puyqcucu, cases: 33}
  scan uint32 jit: {inputs: urgyersm, cases: 33}
  scan uint64 jit: {inputs: emjpcluw, cases: 33}
  scan uint8 jit: {inputs: elbddqad, cases: 33}
  scatter bfloat16 jit: {inputs: ofmjapiq, cases: 44, ulps: [0, 0]}
  scatter bool jit: {inputs: mmhaomth, cases: 33}
  scatter complex128 jit: {inputs: torqqosj, cases: 44, ulps: [0, 0]}
  scatter complex64 jit: {inputs: jfztdgaa, cases: 44, ulps: [0, 0]}
  scatter float16 jit: {inputs: wmtvfibb, cases: 44, ulps: [0, 0]}
  scatter float32 const: {inputs: rjjvfhwi, cases: 44, ulps: [0, 0]}
  scatter float32 donate: {inputs: hbrjxmtb, cases: 44, ulps: [0, 0]}
  scatter float32 eager: {inputs: vjemvtod, cases: 44, ulps: [0, 0]}
  scatter float32 grad: {inputs: sldhgupc, cases: 44, ulps: [0, 0]}
  scatter float32 grad+vmap: {inputs: iyfeoovr, cases: 44, ulps: [0, 0]}
  scatter float32 jit: {inputs: npfpoezd, cases: 44, ulps: [0, 0]}
  scatter float32 layout: {inputs: dsulnphd, cases: 44, ulps: [0, 0]}
  scatter float32 vmap: {inputs: hogvhyoh, cases: 44, ulps: [0, 0]}
  scatter float64 jit: {inputs: kiufnnvh, cases: 44, ulps: [0, 0]}
  scatter float8_e4m3fn jit: {inputs: lgrnhogw, cases: 44, ulps: [0, 0]}
  scatter float8_e5m2 jit: {inputs: ljjaohmb, cases: 44, ulps: [0, 0]}
  scatter int16 jit: {inputs: qzvjrahe, cases: 33}
  scatter int32 jit: {inputs: eexlfocy, cases: 33}
  scatter int64 jit: {inputs: mvdqkotc, cases: 33}
  scatter int8 jit: {inputs: rvnbudvr, cases: 33}
  scatter uint16 jit: {inputs: ungyblcn, cases: 33}
  scatter uint32 jit: {inputs: feylknef, cases: 33}
  scatter uint64 jit: {inputs: ocetetdv, cases: 33}
  scatter uint8 jit: {inputs: mfxjtbzz, cases: 33}
  scatter_add bfloat16 jit: {inputs: qxvpyvze, cases: 44, ulps: [0, 5.6]}
  scatter_add complex128 jit: {inputs: blwopiby, cases: 44, ulps: [0, 7.7]}
  scatter_add complex64 jit: {inputs: hzxkdnia, cases: 44, ulps: [0, 6.9]}
  scatter_add float16 jit: {inputs: eivcsvhv, cases: 44, ulps: [0, 12]}
  scatter_add float32 const: {inputs: ldbmfmpa, cases: 45, ulps: [0, 1.1]}
  scatter_add float32 donate: {inputs: fmvnskwz, cases: 45, ulps: [0, 2.6]}
  scatter_add float32 eager: {inputs: rstxsojr, cases: 45, ulps: [0, 20]}
  scatter_add float32 grad: {inputs: qpdsheul, cases: 45, ulps: [0, 0.34]}
  scatter_add float32 grad+vmap: {inputs: uefpfdga, cases: 45, ulps: [0, 2.6]}
  scatter_add float32 jit: {inputs: ltkgrhqp, cases: 45, ulps: [0, 1.8]}
  scatter_add float32 layout: {inputs: atgfuian, cases: 44, ulps: [0, 4.7]}
  scatter_add float32 vmap: {inputs: ntjbkuzp, cases: 45, ulps: [0, 4]}
  scatter_add float64 jit: {inputs: ehwnqrjm, cases: 44, ulps: [0, 3]}
  scatter_add int16 jit: {inputs: njfjshhe, cases: 33}
  scatter_add int32 jit: {inputs: expyhstr, cases: 33}
  scatter_add int64 jit: {inputs: abfijjye, cases: 33}
  scatter_add int8 jit: {inputs: jhcntdri, cases: 33}
  scatter_add uint16 jit: {inputs: cgrvpnbb, cases: 33}
  scatter_add uint32 jit: {inputs: supjmujc, cases: 33}
  scatter_add uint64 jit: {inputs: jeiwpuuv, cases: 33}
  scatter_add uint8 jit: {inputs: bseellmo, cases: 33}
  scatter_add_batched bfloat16 jit: {inputs: itodhfbr, cases: 44, ulps: [0, 2.1]}
  scatter_add_batched complex128 jit: {inputs: iftlkotc, cases: 44, ulps: [0, 3.9]}
  scatter_add_batched complex64 jit: {inputs: viwiazsz, cases: 44, ulps: [0, 37]}
  scatter_add_batched float16 jit: {inputs: ufhzbuxa, cases: 44, ulps: [0, 7.3]}
  scatter_add_batched float32 const: {inputs: evncqetd, cases: 44, ulps: [0, 1.6]}
  scatter_add_batched float32 donate: {inputs: ngwlisqw, cases: 44, ulps: [0, 2.3]}
  scatter_add_batched float32 eager: {inputs: gyywwapr, cases: 44, ulps: [0.59, 77]}
  scatter_add_batched float32 grad: {inputs: ymxbkgjv, cases: 44, ulps: [0, 1.5]}
  scatter_add_batched float32 grad+vmap: {inputs: ifehjree, cases: 44, ulps: [0, 0]}
  scatter_add_batched float32 jit: {inputs: klilgpsa, cases: 44, ulps: [0, 8.7]}
  scatter_add_batched float32 layout: {inputs: hkoapaph, cases: 44, ulps: [0, 2.2]}
  scatter_add_batched float32 vmap: {inputs: gjqderse, cases: 44, ulps: [0, 26]}
  scatter_add_batched float64 jit: {inputs: cgnmctyr, cases: 44, ulps: [0, 23]}
  scatter_add_batched int16 jit: {inputs: solntdei, cases: 33}
  scatter_add_batched int32 jit: {inputs: igkpefss, cases: 33}
  scatter_add_batched int64 jit: {inputs: vtejhlpx, cases: 33}
  scatter_add_batched int8 jit: {inputs: qwxgypiw, cases: 33}
  scatter_add_batched uint16 jit: {inputs: mmxzlxop, cases: 33}
  scatter_add_batched uint32 jit: {inputs: bppmtwvc, cases: 33}
  scatter_add_batched uint64 jit: {inputs: axthdvit, cases: 33}
  scatter_add_batched uint8 jit: {inputs: uipnicbr, cases: 33}
  scatter_add_windows bfloat16 jit: {inputs: fvqrqhyl, cases: 44, ulps: [0, 3]}
  scatter_add_windows complex128 jit: {inputs: axuymchr, cases: 44, ulps: [0, 22]}
  scatter_add_windows complex64 jit: {inputs: wrvgnafd, cases: 44, ulps: [0, 7]}
  scatter_add_windows float16 jit: {inputs: ybffhrhc, cases: 44, ulps: [0, 2.6]}
  scatter_add_windows float32 const: {inputs: jqfvgrpv, cases: 45, ulps: [0, 7.7]}
  scatter_add_windows float32 donate: {inputs: btxtrrzl, cases: 45, ulps: [0, 4.1]}
  scatter_add_windows float32 eager: {inputs: qdeztmgz, cases: 45, ulps: [0, 3.4]}
  scatter_add_windows float32 grad: {inputs: jghoowyw, cases: 45, ulps: [0, 8.1]}
  scatter_add_windows float32 grad+vmap: {inputs: qmlxfjsg, cases: 45, ulps: [0, 0]}
  scatter_add_windows float32 jit: {inputs: aswbczut, cases: 45, ulps: [0, 31]}
  scatter_add_windows float32 layout: {inputs: rjeahtbl, cases: 45, ulps: [0, 77]}
  scatter_add_windows float32 vmap: {inputs: hprosxqx, cases: 45, ulps: [0, 50]}
  scatter_add_windows float64 jit: {inputs: vnphlqbb, cases: 44, ulps: [0, 7.8]}
  scatter_add_windows int16 jit: {inputs: bvwqysjc, cases: 33}
  scatter_add_windows int32 jit: {inputs: xajrivin, cases: 33}
  scatter_add_windows int64 jit: {inputs: kdkicwxc, cases: 33}
  scatter_add_windows int8 jit: {inputs: hokibxqa, cases: 33}
  scatter_add_windows uint16 jit: {inputs: rmewerpo, cases: 33}
  scatter_add_windows uint32 jit: {inputs: cpvqeidu, cases: 33}
  scatter_add_windows uint64 jit: {inputs: atmybpzj, cases: 33}
  scatter_add_windows uint8 jit: {inputs: zqbsnaxi, cases: 33}
  scatter_by_any_integer int16 jit: {inputs: hhmvasat, cases: 33}
  scatter_by_any_integer int32 jit: {inputs: laxjccbv, cases: 33}
  scatter_by_any_integer int64 jit: {inputs: buqbchiw, cases: 33}
  scatter_by_any_integer int8 jit: {inputs: kzmzorws, cases: 33}
  scatter_by_any_integer uint16 jit: {inputs: snjaitky, cases: 33}
  scatter_by_any_integer uint32 jit: {inputs: wxtlarfq, cases: 33}
  scatter_by_any_integer uint64 jit: {inputs: gmhhdpia, cases: 33}
  scatter_by_any_integer uint8 jit: {inputs: prjjrmfq, cases: 33, machine: mawc, wrong value: [long/small 1 1]}
  scatter_max bfloat16 jit: {inputs: fesuonlm, cases: 44, ulps: [0, 0]}
  scatter_max bool jit: {inputs: njpbrbit, cases: 33}
  scatter_max float16 jit: {inputs: xbhdhyuh, cases: 44, ulps: [0, 0]}
  scatter_max float32 const: {inputs: feybtduc, cases: 44, ulps: [0, 0]}
  scatter_max float32 donate: {inputs: ttdovbxj, cases: 44, ulps: [0, 0]}
  scatter_max float32 eager: {inputs: hbxvtoms, cases: 44, ulps: [0, 0]}
  scatter_max float32 grad: {inputs: dufihngz, cases: 45, elements: 53129, machine: mawc, witnesses: [onyya], ulps: [0, 0], wrong NaN: [many_axes/ordinary 2048, many_axes/ramp 2048, witness-onyya 1], wrong infinity: [medium/breakpoints 3, medium/landmarks 3, medium/large_mean 4, medium/log_uniform 3, medium/moderate_magnitudes 5, medium/near_one 2, medium/ramp 1], inaccurate: [large/one_special 258 1.9e37, large/small_integers 97 1.4e38, tile/ordinary 3 1.1e37], excused: [medium/one_magnitude 3]}
  scatter_max float32 grad+vmap: {inputs: npxxzwtn, cases: 46, elements: 165625, machine: mawc, witnesses: [jjqsr, xikwl], ulps: [0, 0], wrong NaN: [small/one_special 13, small/small_integers 19, small/specials 2], wrong infinity: [small/log_uniform 1, small/one_special 22, small/ordinary 36, small/small_integers 17, small/specials 1, witness-jjqsr 1], inaccurate: [many_axes/ordinary 106 1.6e37, medium/breakpoints 1 1.1e37, medium/dense_sweep 6 1.6e37, medium/landmarks 4 1.1e37, medium/log_uniform 3 1.1e37, medium/moderate_magnitudes 3 8e36, medium/near_one 6 1.3e37, medium/one_magnitude 6 1.6e37, medium/one_sign 6 8e36, medium/random_bits 4 1.1e37, medium/small_integers 3 1.1e37, medium/whole_domain 2 1.1e37, tile/ordinary 44 1.6e37, tile/small_integers 81 2.7e37, witness-xikwl 1 1.3e38], excused: [medium/specials 3]}
  scatter_max float32 jit: {inputs: szazsyjn, cases: 44, ulps: [0, 0]}
  scatter_max float32 layout: {inputs: gnawqfoo, cases: 44, ulps: [0, 0]}
  scatter_max float32 vmap: {inputs: dfyxgsmi, cases: 44, ulps: [0, 0]}
  scatter_max float64 jit: {inputs: pqjodaib, cases: 44, ulps: [0, 0]}
  scatter_max float8_e4m3fn jit: {inputs: izkglojo, cases: 44, ulps: [0, 0]}
  scatter_max float8_e5m2 jit: {inputs: shpibatt, cases: 44, ulps: [0, 0]}
  scatter_max int16 jit: {inputs: ehtpqgha, cases: 33}
  scatter_max int32 jit: {inputs: qllfcsfa, cases: 33}
  scatter_max int64 jit: {inputs: sapigwxd, cases: 33}
  scatter_max int8 jit: {inputs: lajarwiq, cases: 33}
  scatter_max uint16 jit: {inputs: fpayllha, cases: 33}
  scatter_max uint32 jit: {inputs: nlhtrbhz, cases: 33}
  scatter_max uint64 jit: {inputs: ufdngjpf, cases: 33}
  scatter_max uint8 jit: {inputs: ojaworlk, cases: 33}
  scatter_min bfloat16 jit: {inputs: irzvfyxj, cases: 44, ulps: [0, 0]}
  scatter_min bool jit: {inputs: pnnyaclo, cases: 33}
  scatter_min float16 jit: {inputs: twclyjkb, cases: 44, ulps: [0, 0]}
  scatter_min float32 const: {inputs: hkqtxmqu, cases: 44, ulps: [0, 0]}
  scatter_min float32 donate: {inputs: vrztwbfx, cases: 44, ulps: [0, 0]}
  scatter_min float32 eager: {inputs: jtljlrbw, cases: 44, ulps: [0, 0]}
  scatter_min float32 grad: {inputs: hnrmgaqo, cases: 46, elements: 21549, machine: mawc, witnesses: [ehmzi, zjabj], ulps: [0, 0], wrong NaN: [witness-zjabj 1], wrong infinity: [tile/ordinary 1, tile/small_integers 1, witness-ehmzi 1], excused: [medium/log_uniform 174]}
  scatter_min float32 grad+vmap: {inputs: dusvqtbe, cases: 45, elements: 20091, machine: mawc, witnesses: [xyljz], ulps: [0, 0], wrong NaN: [medium/before_overflow 1, medium/breakpoints 16, medium/halves 25, medium/landmarks 60, medium/large_mean 40, medium/moderate_magnitudes 29, medium/one_sign 19, medium/random_bits 3, medium/small_integers 34, medium/sparse 3, medium/whole_domain 48], wrong infinity: [small/log_uniform 1, small/ordinary 7], inaccurate: [long/one_special 17 9.7e38, long/ordinary 33 2.6e38, medium/breakpoints 5 1.8e44, medium/dense_sweep 10 1.6e37, medium/halves 2 1.8e44, medium/landmarks 5 1.8e44, medium/log_uniform 29 1.1e37, medium/moderate_magnitudes 12 1.8e44, medium/near_one 42 2.1e37, medium/one_sign 7 1.4e44, medium/one_special 40 1.6e37, medium/ordinary 13 1.1e37, medium/ramp 3 5.3e36, medium/random_bits 6 1.8e44, medium/specials 28 1.1e37, tile/ordinary 1 5.3e36, tile/small_integers 5 8e37, witness-xyljz 1 1.8e44]}
  scatter_min float32 jit: {inputs: nmgxpvsn, cases: 44, ulps: [0, 0]}
  scatter_min float32 layout: {inputs: dteqruhm, cases: 44, ulps: [0, 0]}
  scatter_min float32 vmap: {inputs: fjafmuat, cases: 44, ulps: [0, 0]}
  scatter_min float64 jit: {inputs: pjkvlcke, cases: 44, ulps: [0, 0]}
  scatter_min float8_e4m3fn jit: {inputs: jqpesign, cases: 44, ulps: [0, 0]}
  scatter_min float8_e5m2 jit: {inputs: aucxhgdt, cases: 44, ulps: [0, 0]}
  scatter_min int16 jit: {inputs: hirtcofe, cases: 33}
  scatter_min int32 jit: {inputs: nihtzvfo, cases: 33}
  scatter_min int64 jit: {inputs: jrypfrbz, cases: 33}
  scatter_min int8 jit: {inputs: dfxekuqa, cases: 33}
  scatter_min uint16 jit: {inputs: sgrzmdmi, cases: 33}
  scatter_min uint32 jit: {inputs: erkbdtmw, cases: 33}
  scatter_min uint64 jit: {inputs: zgrmmede, cases: 33}
  scatter_min uint8 jit: {inputs: cxxvwjcf, cases: 33}
  scatter_mul bfloat16 jit: {inputs: oipqldrb, cases: 44, ulps: [0, 2]}
  scatter_mul complex128 jit: {inputs: lvnpwsia, cases: 44, ulps: [0, 5.5]}
  scatter_mul complex64 jit: {inputs: suitaevg, cases: 44, ulps: [0.03, 5.9]}
  scatter_mul float16 jit: {inputs: asmbjozm, cases: 44, ulps: [0, 0.74]}
  scatter_mul float32 const: {inputs: rkbijgcj, cases: 44, ulps: [0, 1.1]}
  scatter_mul float32 donate: {inputs: bbfcdwhy, cases: 44, ulps: [0, 1.3]}
  scatter_mul float32 eager: {inputs: bfbundxi, cases: 44, ulps: [0, 1.7]}
  scatter_mul float32 grad: {inputs: hifpjpiz, cases: 44, ulps: [0, 0.56], unsupported: [large, long, medium, scalar, tile]}
  scatter_mul float32 grad+vmap: {inputs: hblxapui, cases: 44, ulps: [0, 0.79], unsupported: [edge, large, scalar, small]}
  scatter_mul float32 jit: {inputs: jqvidszd, cases: 44, ulps: [0, 1.4]}
  scatter_mul float32 layout: {inputs: tkshdezd, cases: 44, ulps: [0, 5.7]}
  scatter_mul float32 vmap: {inputs: zsqwoqfn, cases: 44, ulps: [0, 1.9]}
  scatter_mul float64 jit: {inputs: ieorhhrb, cases: 44, ulps: [0, 1.1]}
  scatter_mul int16 jit: {inputs: konszqrp, cases: 33}
  scatter_mul int32 jit: {inputs: uhedavsw, cases: 33}
  scatter_mul int64 jit: {inputs: jgyrpvyj, cases: 33}
  scatter_mul int8 jit: {inputs: vcuedggi, cases: 33}
  scatter_mul uint16 jit: {inputs: siijcara, cases: 33}
  scatter_mul uint32 jit: {inputs: cqynjgjq, cases: 33}
  scatter_mul uint64 jit: {inputs: xrlimurf, cases: 33}
  scatter_mul uint8 jit: {inputs: yqchmpnf, cases: 33}
  scatter_sub bfloat16 jit: {inputs: ptfnpeaa, cases: 44, ulps: [0, 2.6]}
  scatter_sub complex128 jit: {inputs: kbwgqomv, cases: 44, ulps: [0, 22]}
  scatter_sub complex64 jit: {inputs: sshcnsni, cases: 44, ulps: [0, 6.3]}
  scatter_sub float16 jit: {inputs: fuveqqkz, cases: 44, ulps: [0, 2.1]}
  scatter_sub float32 const: {inputs: gvaadmao, cases: 44, ulps: [0, 4.9]}
  scatter_sub float32 donate: {inputs: ajjemsul, cases: 44, ulps: [0, 3]}
  scatter_sub float32 eager: {inputs: yppeyjha, cases: 44, ulps: [0, 23]}
  scatter_sub float32 grad: {inputs: dxvgwxcg, cases: 48, ulps: [0, 240]}
  scatter_sub float32 grad+vmap: {inputs: njqujtct, cases: 44, ulps: [0, 0]}
  scatter_sub float32 jit: {inputs: emsluswa, cases: 44, ulps: [0, 1.7]}
  scatter_sub float32 layout: {inputs: aibxcbhq, cases: 44, ulps: [0, 5.5]}
  scatter_sub float32 vmap: {inputs: sfhtazhr, cases: 44, ulps: [0, 2]}
  scatter_sub float64 jit: {inputs: mkpyrrnp, cases: 44, ulps: [0, 1.7]}
  scatter_sub int16 jit: {inputs: hradlend, cases: 33}
  scatter_sub int32 jit: {inputs: cwopsmqn, cases: 33}
  scatter_sub int64 jit: {inputs: cxbnvagu, cases: 33}
  scatter_sub int8 jit: {inputs: wzwzigod, cases: 33}
  scatter_sub uint16 jit: {inputs: exbfdbty, cases: 33}
  scatter_sub uint32 jit: {inputs: qmlvkdls, cases: 33}
  scatter_sub uint64 jit: {inputs: zqkktpvp, cases: 33}
  scatter_sub uint8 jit: {inputs: mzdfjxfz, cases: 33}
  schur complex128 jit: {inputs: zxxctzov, cases: 41, ulps: [0, 12]}
  schur complex64 jit: {inputs: sqgkusup, cases: 43, ulps: [17, 50]}
  schur float32 const: {inputs: mbmazohc, cases: 43, ulps: [19, 67]}
  schur float32 donate: {inputs: aplbnncx, cases: 43, ulps: [21, 57]}
  schur float32 eager: {inputs: ldhyradn, cases: 43, ulps: [19, 61]}
  schur float32 grad: {inputs: yoannnfw, cases: 41, skipped: [all]}
  schur float32 grad+vmap: {inputs: dpzqinya, cases: 44, skipped: [all]}
  schur float32 jit: {inputs: zbiqxncb, cases: 43, ulps: [27, 91]}
  schur float32 layout: {inputs: isfxzixs, cases: 42, ulps: [19, 76]}
  schur float32 vmap: {inputs: neszptjs, cases: 44, ulps: [26, 110]}
  schur float64 jit: {inputs: fdauhari, cases: 39, ulps: [0, 9]}
  scipy_eigh float32 grad: {inputs: hkntbkmn, cases: 44, elements: 7542, ulps: [16, 150]}
  scipy_eigh float32 jit: {inputs: bzqjqpou, cases: 43, ulps: [2.2, 15]}
  scipy_svd float32 grad: {inputs: nzzdvflm, cases: 42, skipped: [all]}
  scipy_svd float32 jit: {inputs: awdcrfmq, cases: 41, ulps: [10, 27]}
  searchsorted bfloat16 jit: {inputs: plkapuog, cases: 44}
  searchsorted float16 jit: {inputs: zqbsvcvi, cases: 44}
  searchsorted float32 const: {inputs: jcgmwlce, cases: 44}
  searchsorted float32 donate: {inputs: dimvievi, cases: 44, skipped: [all]}
  searchsorted float32 eager: {inputs: xdhbsapt, cases: 48}
  searchsorted float32 grad: {inputs: gzzazhfa, cases: 44, skipped: [all]}
  searchsorted float32 grad+vmap: {inputs: jaldqnku, cases: 44, skipped: [all]}
  searchsorted float32 jit: {inputs: dijtstns, cases: 44}
  searchsorted float32 layout: {inputs: yrxuuczc, cases: 44}
  searchsorted float32 vmap: {inputs: tunhmwoi, cases: 44}
  searchsorted float64 jit: {inputs: vjiqdnts, cases: 44}
  searchsorted float8_e4m3fn jit: {inputs: mgrukdfd, cases: 44}
  searchsorted float8_e5m2 jit: {inputs: bksrwovi, cases: 44}
  searchsorted int16 jit: {inputs: rcgkobnn, cases: 33}
  searchsorted int32 jit: {inputs: qlwrummj, cases: 33}
  searchsorted int64 jit: {inputs: daczwjhu, cases: 33}
  searchsorted int8 jit: {inputs: dpikcivm, cases: 33}
  searchsorted uint16 jit: {inputs: crcnmtci, cases: 33}
  searchsorted uint32 jit: {inputs: klzqljti, cases: 33}
  searchsorted uint64 jit: {inputs: bepqovtt, cases: 33}
  searchsorted uint8 jit: {inputs: ucoqotmo, cases: 33}
  segment_max bfloat16 jit: {inputs: ftpzradk, cases: 44, ulps: [0, 0]}
  segment_max float16 jit: {inputs: gildedxs, cases: 44, ulps: [0, 0]}
  segment_max float32 const: {inputs: vdhxtqvu, cases: 44, ulps: [0, 0]}
  segment_max float32 donate: {inputs: eqrpnczg, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  segment_max float32 eager: {inputs: mdaizxmz, cases: 44, ulps: [0, 0]}
  segment_max float32 grad: {inputs: hmehztjb, cases: 44, ulps: [0, 0]}
  segment_max float32 grad+vmap: {inputs: oehfgjej, cases: 44, ulps: [0, 0]}
  segment_max float32 jit: {inputs: qhppwhpt, cases: 44, ulps: [0, 0]}
  segment_max float32 layout: {inputs: xxrgocdn, cases: 44, ulps: [0, 0]}
  segment_max float32 vmap: {inputs: xzwkvfgu, cases: 44, ulps: [0, 0]}
  segment_max float64 jit: {inputs: jmretgno, cases: 44, ulps: [0, 0]}
  segment_max int16 jit: {inputs: xxvjsueg, cases: 33}
  segment_max int32 jit: {inputs: dddtouwq, cases: 33}
  segment_max int64 jit: {inputs: lecnjets, cases: 33}
  segment_max int8 jit: {inputs: ibmopcmg, cases: 33}
  segment_max uint16 jit: {inputs: gddzzrey, cases: 33}
  segment_max uint32 jit: {inputs: rcsnssat, cases: 33}
  segment_max uint64 jit: {inputs: pnunrzaf, cases: 33}
  segment_max uint8 jit: {inputs: phdpigoc, cases: 33}
  segment_sum bfloat16 jit: {inputs: wzaspvdt, cases: 44, ulps: [0, 29]}
  segment_sum complex128 jit: {inputs: uclainmz, cases: 44, ulps: [0, 1.3]}
  segment_sum complex64 jit: {inputs: sachfqbt, cases: 44, ulps: [0, 1.9]}
  segment_sum float16 jit: {inputs: cscdyjec, cases: 44, ulps: [0, 15]}
  segment_sum float32 const: {inputs: ajbtqeqt, cases: 44, ulps: [0, 0.5]}
  segment_sum float32 donate: {inputs: xivtvszz, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, medium, small, tile]}
  segment_sum float32 eager: {inputs: ishlranv, cases: 44, ulps: [0, 2.7]}
  segment_sum float32 grad: {inputs: bngnhdwk, cases: 44, ulps: [0, 3.7]}
  segment_sum float32 grad+vmap: {inputs: ilfeivin, cases: 44, ulps: [0, 1.1]}
  segment_sum float32 jit: {inputs: nglkbnhg, cases: 44, ulps: [0, 8.3]}
  segment_sum float32 layout: {inputs: rytnpbbc, cases: 44, ulps: [0, 6.2]}
  segment_sum float32 vmap: {inputs: khnvzqhm, cases: 44, ulps: [0, 6.4]}
  segment_sum float64 jit: {inputs: zmhciaxn, cases: 44, ulps: [0, 1]}
  segment_sum int16 jit: {inputs: vmahitpy, cases: 33}
  segment_sum int32 jit: {inputs: cdovlvai, cases: 33}
  segment_sum int64 jit: {inputs: qkmcfxps, cases: 33}
  segment_sum int8 jit: {inputs: fqsjjzqo, cases: 33}
  segment_sum uint16 jit: {inputs: vufuukau, cases: 33}
  segment_sum uint32 jit: {inputs: cbjdsvgq, cases: 33}
  segment_sum uint64 jit: {inputs: suazakbu, cases: 33}
  segment_sum uint8 jit: {inputs: zlhkbyvk, cases: 33}
  select bfloat16 jit: {inputs: cqqapdsi, cases: 44, ulps: [0, 0]}
  select bool jit: {inputs: afpmbpyy, cases: 33}
  select complex128 jit: {inputs: otdaejdh, cases: 44, ulps: [0, 0]}
  select complex64 jit: {inputs: afdtnqis, cases: 44, ulps: [0, 0]}
  select float16 jit: {inputs: mvapvabk, cases: 44, ulps: [0, 0]}
  select float32 const: {inputs: nxgwqorf, cases: 44, ulps: [0, 0]}
  select float32 donate: {inputs: ivhscgws, cases: 44, ulps: [0, 0]}
  select float32 eager: {inputs: ydapzwca, cases: 44, ulps: [0, 0]}
  select float32 grad: {inputs: zwvzyufx, cases: 44, ulps: [0, 1.9]}
  select float32 grad+vmap: {inputs: laqpnjod, cases: 44, ulps: [0, 0.75]}
  select float32 jit: {inputs: pwpcabrp, cases: 44, ulps: [0, 0]}
  select float32 layout: {inputs: tavvovsg, cases: 44, ulps: [0, 0]}
  select float32 vmap: {inputs: zsmqddxj, cases: 44, ulps: [0, 0]}
  select float64 jit: {inputs: jovxpxsb, cases: 44, ulps: [0, 0]}
  select float8_e4m3fn jit: {inputs: nyuunzqm, cases: 44, ulps: [0, 0]}
  select float8_e5m2 jit: {inputs: kcttqrba, cases: 44, ulps: [0, 0]}
  select int16 jit: {inputs: fbhhdfmr, cases: 33}
  select int32 jit: {inputs: ssthylkj, cases: 33}
  select int64 jit: {inputs: vmzqssde, cases: 33}
  select int8 jit: {inputs: lomhdhir, cases: 33}
  select uint16 jit: {inputs: rmgsuaxj, cases: 33}
  select uint32 jit: {inputs: rxlolfvj, cases: 33}
  select uint64 jit: {inputs: xlziuhyu, cases: 33}
  select uint8 jit: {inputs: zvqiebzj, cases: 33}
  select_and_gather_add bfloat16 jit: {inputs: jlvpuxdf, cases: 44, ulps: [0, 0]}
  select_and_gather_add float16 jit: {inputs: hsgfjwxz, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 const: {inputs: smopwmbe, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 donate: {inputs: xfsnsbzb, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, scalar, small]}
  select_and_gather_add float32 eager: {inputs: kotiklin, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 grad: {inputs: jhwshnnq, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 grad+vmap: {inputs: imwujoxy, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 jit: {inputs: rjlpmbch, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 layout: {inputs: fhpcqrfd, cases: 44, ulps: [0, 0]}
  select_and_gather_add float32 vmap: {inputs: gbdjfyng, cases: 44, ulps: [0, 0]}
  select_and_gather_add float64 jit: {inputs: cyukctuj, cases: 44, ulps: [0, 0]}
  select_and_scatter bfloat16 jit: {inputs: uaguplbn, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [large/one_special 2 7, large/small_integers 124 5.4e39]}
  select_and_scatter float16 jit: {inputs: snzgjpyr, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/before_overflow 8 110, medium/near_one 2 110, medium/one_sign 2 150, medium/small_integers 4 110, medium/specials 28 1e8, medium/ties 104 360]}
  select_and_scatter float32 const: {inputs: jjfihidx, cases: 44, ulps: [0, 0.53]}
  select_and_scatter float32 donate: {inputs: xcrtnazn, cases: 44, ulps: [0, 0]}
  select_and_scatter float32 eager: {inputs: segrdlxa, cases: 44, machine: mawc, ulps: [0, 0.88], wrong NaN: [medium/specials 2], wrong infinity: [medium/breakpoints 2, medium/specials 1], inaccurate: [medium/breakpoints 2 5.3e4, medium/halves 4 5.5e4, medium/small_integers 14 6.6e4, medium/specials 13 6.2e4, medium/ties 43 1.7e17, tile/small_integers 1674 3.6e44]}
  select_and_scatter float32 grad: {inputs: klstakzc, cases: 44, unsupported: [all]}
  select_and_scatter float32 grad+vmap: {inputs: lutoawdq, cases: 44, unsupported: [all]}
  select_and_scatter float32 jit: {inputs: aybeddkl, cases: 44, ulps: [0, 0.88]}
  select_and_scatter float32 layout: {inputs: setgxhpd, cases: 44, machine: mawc, ulps: [0, 0.38], inaccurate: [edge/small_integers 12 7.1e44]}
  select_and_scatter float32 vmap: {inputs: pfsjenbq, cases: 44, unsupported: [all]}
  select_and_scatter float64 jit: {inputs: uclwpqgy, cases: 44, ulps: [0, 1]}
  select_first float32 grad: {inputs: qndfyqes, cases: 44, ulps: [0, 0]}
  select_first float32 jit: {inputs: aorqcgig, cases: 44, ulps: [0, 0]}
  select_n bfloat16 jit: {inputs: hfcbdzzs, cases: 44, ulps: [0, 0]}
  select_n bool jit: {inputs: arerwztb, cases: 33}
  select_n complex128 jit: {inputs: fbcorory, cases: 44, ulps: [0, 0]}
  select_n complex64 jit: {inputs: zcicqsjm, cases: 44, ulps: [0, 0]}
  select_n float16 jit: {inputs: poubhdeo, cases: 44, ulps: [0, 0]}
  select_n float32 const: {inputs: mzgqugmv, cases: 44, ulps: [0, 0]}
  select_n float32 donate: {inputs: lrhcezbz, cases: 44, ulps: [0, 0]}
  select_n float32 eager: {inputs: cfvltxui, cases: 44, ulps: [0, 0]}
  select_n float32 grad: {inputs: ntjwoypx, cases: 44, ulps: [0, 0]}
  select_n float32 grad+vmap: {inputs: koluaomr, cases: 48, ulps: [0, 0.25]}
  select_n float32 jit: {inputs: rvjbhasd, cases: 44, ulps: [0, 0]}
  select_n float32 layout: {inputs: bhecohmg, cases: 44, ulps: [0, 0]}
  select_n float32 vmap: {inputs: mppcpjpi, cases: 44, ulps: [0, 0]}
  select_n float64 jit: {inputs: nuofezws, cases: 44, ulps: [0, 0]}
  select_n float8_e4m3fn jit: {inputs: leubjucn, cases: 44, ulps: [0, 0]}
  select_n float8_e5m2 jit: {inputs: zibxaidn, cases: 44, ulps: [0, 0]}
  select_n int16 jit: {inputs: gqwndkcq, cases: 33}
  select_n int32 jit: {inputs: ydeksgaz, cases: 33}
  select_n int64 jit: {inputs: vbqmotlk, cases: 33}
  select_n int8 jit: {inputs: zhidpfpa, cases: 33}
  select_n uint16 jit: {inputs: mxdlcncw, cases: 33}
  select_n uint32 jit: {inputs: tdvbmzzd, cases: 33}
  select_n uint64 jit: {inputs: dbjszory, cases: 33}
  select_n uint8 jit: {inputs: ujqdcaoo, cases: 33}
  self_attention float32 grad: {inputs: dimstqzp, cases: 41, elements: 1163264, ulps: [11, 820], excused: [large/small_integers 75, medium/dense_sweep 1, medium/halves 2, medium/landmarks 13, medium/one_special 18, medium/ordinary 3, medium/specials 17, medium/ties 35, medium/whole_domain 58, scalar/one_special 7348, scalar/ordinary 35, scalar/specials 8, small/ties 8]}
  self_attention float32 jit: {inputs: xbnurmww, cases: 32, elements: 1097728, ulps: [11, 240], excused: [medium/one_sign 1, medium/one_special 1]}
  selu bfloat16 jit: {inputs: fhkwnmmb, cases: 44, ulps: [1.7, 2.7]}
  selu float16 jit: {inputs: nxlqiokn, cases: 44, ulps: [1.7, 2.9]}
  selu float32 const: {inputs: xhyanqsk, cases: 44, ulps: [1, 1.8]}
  selu float32 donate: {inputs: xqghobwb, cases: 44, ulps: [1.2, 5.2]}
  selu float32 eager: {inputs: ixqikqju, cases: 44, ulps: [1.1, 5.1]}
  selu float32 grad: {inputs: ptxauwuf, cases: 44, machine: mawc, ulps: [1.8, 220], inaccurate: [long/ordinary 1591 5200, long/small_integers 876 3.5, medium/dense_sweep 9 3.2, medium/landmarks 12 4400, medium/log_uniform 2 210, medium/moderate_magnitudes 7 4800, medium/whole_domain 56 4900, tile/ordinary 3000 5700]}
  selu float32 grad+vmap: {inputs: asqviako, cases: 45, machine: mawc, witnesses: [mpbgd], ulps: [2.5, 430], inaccurate: [long/small_integers 1318 4, many_axes/ordinary 6 1.7, medium/landmarks 212 5000, medium/log_uniform 36 4500, medium/moderate_magnitudes 168 5200, medium/one_magnitude 405 5.8, medium/ordinary 1355 5600, medium/random_bits 37 5000, medium/whole_domain 1307 5600, small/log_uniform 5 4800, small/one_special 281 5400, tile/ordinary 77 5300, witness-mpbgd 99 5100]}
  selu float32 jit: {inputs: lgpzdptz, cases: 44, ulps: [1.7, 4.6]}
  selu float32 layout: {inputs: nszswtpe, cases: 44, ulps: [1.6, 5.4]}
  selu float32 vmap: {inputs: hlekewaa, cases: 44, ulps: [1.1, 4.5]}
  selu float64 jit: {inputs: cpaeisch, cases: 44, ulps: [0.94, 4.9]}
  sem float32 grad: {inputs: qikwabve, cases: 44, ulps: [1, 2.2]}
  sem float32 jit: {inputs: fhuzuinb, cases: 44, ulps: [1.2, 2.9]}
  setdiff1d float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  setdiff1d float32 jit: {inputs: hzeyapun, cases: 44, ulps: [0, 0]}
  setxor1d float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  setxor1d float32 jit: {inputs: zyqxkliz, cases: 44, ulps: [0, 0]}
  sharded_matmul bfloat16 jit: {inputs: ozodnjfc, cases: 44, ulps: [0, 0]}
  sharded_matmul complex128 jit: {inputs: bgvptgjd, cases: 44, ulps: [0.77, 3.1]}
  sharded_matmul complex64 jit: {inputs: vjdwswcc, cases: 44, ulps: [0.91, 4.4]}
  sharded_matmul float16 jit: {inputs: wpkptxux, cases: 44, ulps: [0, 1.2]}
  sharded_matmul float32 const: {inputs: skwvuafo, cases: 44, ulps: [0.53, 2.8]}
  sharded_matmul float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  sharded_matmul float32 eager: {inputs: xbcysnct, cases: 44, ulps: [0.84, 2.2]}
  sharded_matmul float32 grad: {inputs: lintydnh, cases: 44, ulps: [0.65, 74]}
  sharded_matmul float32 grad+vmap: {inputs: wywpbnqo, cases: 44, ulps: [0.79, 6.3]}
  sharded_matmul float32 jit: {inputs: etqtwekj, cases: 44, ulps: [0.69, 2.9]}
  sharded_matmul float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  sharded_matmul float32 vmap: {inputs: jcaywfvn, cases: 44, ulps: [0.65, 3.2]}
  sharded_matmul float64 jit: {inputs: hrniqvvz, cases: 44, ulps: [0.67, 3.6]}
  sharded_matmul int16 jit: {inputs: geicxjxg, cases: 33}
  sharded_matmul int32 jit: {inputs: tlahxsqs, cases: 33}
  sharded_matmul int64 jit: {inputs: zumhlnlo, cases: 33}
  sharded_matmul int8 jit: {inputs: wxwlgnej, cases: 33}
  sharded_matmul uint16 jit: {inputs: nfdsglhx, cases: 33}
  sharded_matmul uint32 jit: {inputs: osynxwlr, cases: 33}
  sharded_matmul uint64 jit: {inputs: dnagbcuc, cases: 33}
  sharded_matmul uint8 jit: {inputs: lapqcxdr, cases: 33}
  shift_by_constant int16 jit: {inputs: paqpdwlb, cases: 33}
  shift_by_constant int32 jit: {inputs: tutlnvmd, cases: 33}
  shift_by_constant int64 jit: {inputs: piuglmhv, cases: 33}
  shift_by_constant int8 jit: {inputs: hkczcerv, cases: 33}
  shift_by_constant uint16 jit: {inputs: vevzbdwe, cases: 33}
  shift_by_constant uint32 jit: {inputs: hyfeacpv, cases: 33}
  shift_by_constant uint64 jit: {inputs: jbyzzajn, cases: 33}
  shift_by_constant uint8 jit: {inputs: fjxtkxtg, cases: 33}
  shift_left int16 jit: {inputs: aqfqtuav, cases: 33}
  shift_left int32 jit: {inputs: kjepvxvo, cases: 34}
  shift_left int64 jit: {inputs: sejtvgcp, cases: 33}
  shift_left int8 jit: {inputs: zwtbfbav, cases: 33}
  shift_left uint16 jit: {inputs: ncqqiimx, cases: 33}
  shift_left uint32 jit: {inputs: gssylmww, cases: 33}
  shift_left uint64 jit: {inputs: hrkrsdei, cases: 33}
  shift_left uint8 jit: {inputs: daqmuapy, cases: 33}
  shift_right_arithmetic int16 jit: {inputs: pvhioshm, cases: 33}
  shift_right_arithmetic int32 jit: {inputs: ybuigufw, cases: 34}
  shift_right_arithmetic int64 jit: {inputs: kuyhwxbs, cases: 33}
  shift_right_arithmetic int8 jit: {inputs: cwwzxpzb, cases: 33}
  shift_right_arithmetic uint16 jit: {inputs: zfhmqjsj, cases: 33}
  shift_right_arithmetic uint32 jit: {inputs: tomdzavc, cases: 33}
  shift_right_arithmetic uint64 jit: {inputs: fzioegrk, cases: 33}
  shift_right_arithmetic uint8 jit: {inputs: wmybiypo, cases: 33}
  shift_right_logical int16 jit: {inputs: bqietdof, cases: 33}
  shift_right_logical int32 jit: {inputs: mbmqcqju, cases: 34}
  shift_right_logical int64 jit: {inputs: wwbooidl, cases: 33}
  shift_right_logical int8 jit: {inputs: syumuwvi, cases: 33}
  shift_right_logical uint16 jit: {inputs: sxuljhjn, cases: 33}
  shift_right_logical uint32 jit: {inputs: yxigknif, cases: 33}
  shift_right_logical uint64 jit: {inputs: xsvnbuye, cases: 33}
  shift_right_logical uint8 jit: {inputs: kributdz, cases: 33}
  sici bfloat16 jit: {inputs: uzuvjjlo, cases: 42, machine: mawc, ulps: [2, 32], inaccurate: [medium/one_sign 2 1.2, small/ordinary 1 1]}
  sici float16 jit: {inputs: gmctriru, cases: 44, machine: mawc, ulps: [3.4, 93], wrong NaN: [edge/one_special 2, large/small_integers 18, long/one_sign 64, long/one_special 2, medium/before_overflow 48, medium/breakpoints 34, medium/dense_sweep 18, medium/landmarks 62, medium/large_mean 90, medium/log_uniform 26, medium/moderate_magnitudes 40, medium/one_special 2, medium/ramp 74, medium/random_bits 42, medium/sparse 2, medium/specials 32, medium/whole_domain 42, scalar/specials 1, small/log_uniform 12, small/specials 8, small/ties 6], inaccurate: [edge/ordinary 4 2.8, large/small_integers 9 3.6, many_axes/ramp 4 4.2, medium/before_overflow 24 5.3, medium/breakpoints 6 3.5, medium/dense_sweep 26 5.3, medium/landmarks 9 4, medium/log_uniform 1 1, medium/moderate_magnitudes 2 1.9, medium/ramp 4 4.2, medium/whole_domain 12 5.4]}
  sici float32 const: {inputs: xftxbiwc, cases: 44, ulps: [1.7, 31]}
  sici float32 donate: {inputs: yvucjxqp, cases: 44, ulps: [2.4, 590]}
  sici float32 eager: {inputs: poslcdyh, cases: 42, ulps: [4.1, 670]}
  sici float32 grad: {inputs: juvxhpbn, cases: 44, ulps: [1.1, 9.5]}
  sici float32 grad+vmap: {inputs: fnhubgcz, cases: 44, ulps: [1.7, 360]}
  sici float32 jit: {inputs: lszoksfd, cases: 44, ulps: [5, 670]}
  sici float32 layout: {inputs: ibjnlbir, cases: 44, ulps: [9.7, 1700]}
  sici float32 vmap: {inputs: qnoiuhrw, cases: 44, ulps: [9.9, 1.1e4]}
  sici float64 jit: {inputs: tfzhjrsl, cases: 44, ulps: [1, 3.4e7]}
  sigmoid bfloat16 jit: {inputs: paujyxuj, cases: 44, ulps: [1.1, 3.3]}
  sigmoid complex128 jit: {inputs: mpjsngha, cases: 44, ulps: [2.5, 1600]}
  sigmoid complex64 jit: {inputs: falzylgi, cases: 44, ulps: [2, 47]}
  sigmoid float16 jit: {inputs: kdvhxllb, cases: 44, ulps: [1.2, 4.4]}
  sigmoid float32 const: {inputs: cpnecler, cases: 45, ulps: [1, 1.8]}
  sigmoid float32 donate: {inputs: lxxeeora, cases: 45, ulps: [1, 12]}
  sigmoid float32 eager: {inputs: ilzcqqgl, cases: 45, ulps: [0.96, 6.8]}
  sigmoid float32 grad: {inputs: vsfavogb, cases: 46, machine: mawc, witnesses: [ceicd], ulps: [2.5, 190], inaccurate: [long/small_integers 104 1.8, many_axes/ramp 71 2300, medium/landmarks 52 2200, medium/log_uniform 11 2000, medium/moderate_magnitudes 47 2400, medium/ramp 71 2300, medium/random_bits 4 1100, medium/small_integers 66 1.8, medium/whole_domain 619 2400, witness-ceicd 1 2000]}
  sigmoid float32 grad+vmap: {inputs: vjhglhhv, cases: 45, machine: mawc, ulps: [1.8, 47], inaccurate: [edge/ordinary 84 2200, edge/small_integers 25 1.8, large/small_integers 60 1.6, long/one_special 2842 2300, long/ordinary 18 8.2, many_axes/ordinary 2816 4300, many_axes/ramp 71 2300, medium/halves 538 2300, medium/landmarks 140 2300, medium/large_mean 4126 1300, medium/log_uniform 14 2300, medium/moderate_magnitudes 138 2400, medium/ramp 71 2300, medium/random_bits 25 2100, medium/whole_domain 1470 2100, scalar/one_special 1 330, small/log_uniform 7 1900, small/small_integers 40 2.3]}
  sigmoid float32 hessian: {inputs: jgwgunqo, cases: 45, elements: 20014, machine: mawc, ulps: [2.8, 980], inaccurate: [edge/one_special 1 56, long/ordinary 2 10, many_axes/ordinary 80 2100, medium/dense_sweep 28 3.1, medium/halves 56 2000, medium/large_mean 630 710, medium/log_uniform 4 1300, medium/moderate_magnitudes 13 1900, medium/one_sign 55 3.8, medium/one_special 2 54, medium/ramp 71 2000, medium/random_bits 7 1300, medium/whole_domain 223 2000, small/log_uniform 1 66, tile/small_integers 12 1.6], excused: [long/one_sign 94]}
  sigmoid float32 jit: {inputs: uvroaxsk, cases: 45, ulps: [0.92, 2.7]}
  sigmoid float32 layout: {inputs: uezlxnxv, cases: 44, ulps: [1.2, 2]}
  sigmoid float32 vmap: {inputs: eresoqmr, cases: 45, ulps: [1.3, 2]}
  sigmoid float64 jit: {inputs: qduetryd, cases: 44, ulps: [1.3, 5.1]}
  sigmoid_grad bfloat16 jit: {inputs: bomxzyqs, cases: 44, ulps: [1.3, 2.1]}
  sigmoid_grad float16 jit: {inputs: bkiffxqz, cases: 44, ulps: [1.4, 2]}
  sigmoid_grad float32 const: {inputs: oeqfvuab, cases: 45, machine: mawc, ulps: [1.4, 2], wrong NaN: [edge/one_special 1, small/log_uniform 3], wrong infinity: [small/log_uniform 7]}
  sigmoid_grad float32 donate: {inputs: kchigzav, cases: 45, ulps: [1.5, 2]}
  sigmoid_grad float32 eager: {inputs: lhnhahoc, cases: 45, ulps: [1.6, 2]}
  sigmoid_grad float32 grad: {inputs: nhthfpsf, cases: 45, ulps: [1.3, 69]}
  sigmoid_grad float32 grad+vmap: {inputs: uifyitvm, cases: 45, ulps: [0.77, 180]}
  sigmoid_grad float32 jit: {inputs: fcklygif, cases: 45, ulps: [1.4, 2]}
  sigmoid_grad float32 layout: {inputs: vffkquub, cases: 44, ulps: [1.5, 2]}
  sigmoid_grad float32 vmap: {inputs: kuuiahrb, cases: 45, ulps: [1.3, 2]}
  sigmoid_grad float64 jit: {inputs: cufffuqm, cases: 44, ulps: [1.3, 2]}
  sign bfloat16 jit: {inputs: rgdsivtq, cases: 44, ulps: [0, 0]}
  sign complex128 jit: {inputs: lhuprsjy, cases: 44, machine: mawc, ulps: [1.6, 2.8], inaccurate: [medium/breakpoints 15 4.7e13]}
  sign complex64 jit: {inputs: uhwvgyef, cases: 44, machine: mawc, ulps: [1.7, 2.6], inaccurate: [medium/breakpoints 3 8.7e4]}
  sign float16 jit: {inputs: axnqgrqt, cases: 44, ulps: [0, 0]}
  sign float32 const: {inputs: wohwumhh, cases: 45, machine: mawc, ulps: [0, 0], sign of zero: [small/specials 3]}
  sign float32 donate: {inputs: psrdxnut, cases: 45, ulps: [0, 0]}
  sign float32 eager: {inputs: bsgavsih, cases: 45, ulps: [0, 0]}
  sign float32 grad: {inputs: rzuzdssn, cases: 45, ulps: [0, 0]}
  sign float32 grad+vmap: {inputs: mlqfwloz, cases: 45, ulps: [0, 0]}
  sign float32 jit: {inputs: ixbxefyv, cases: 45, ulps: [0, 0]}
  sign float32 layout: {inputs: ktactukj, cases: 44, ulps: [0, 0]}
  sign float32 vmap: {inputs: pvhszazk, cases: 45, ulps: [0, 0]}
  sign float64 jit: {inputs: sjnlbjvx, cases: 44, ulps: [0, 0]}
  sign float8_e4m3fn jit: {inputs: thcxtcco, cases: 44, ulps: [0, 0]}
  sign float8_e5m2 jit: {inputs: mnadfrcv, cases: 44, ulps: [0, 0]}
  sign int16 jit: {inputs: circsakp, cases: 33}
  sign int32 jit: {inputs: pcohupes, cases: 33}
  sign int64 jit: {inputs: xljnfiwa, cases: 33}
  sign int8 jit: {inputs: cnsuloqn, cases: 33}
  sign uint16 jit: {inputs: lairljjo, cases: 33}
  sign uint32 jit: {inputs: xevfbvge, cases: 33}
  sign uint64 jit: {inputs: fjbfyisv, cases: 33}
  sign uint8 jit: {inputs: hbcsmpqe, cases: 33}
  signal_convolve float32 grad: {inputs: wypoqcpv, cases: 44, ulps: [0.08, 20]}
  signal_convolve float32 jit: {inputs: jngdtsls, cases: 44, ulps: [0, 7]}
  signal_correlate float32 grad: {inputs: whrcwofa, cases: 44, ulps: [0, 1.9]}
  signal_correlate float32 jit: {inputs: yocdaemr, cases: 44, ulps: [0, 1.2]}
  signbit bfloat16 jit: {inputs: doegzbti, cases: 44}
  signbit float16 jit: {inputs: fdvrjiqt, cases: 44}
  signbit float32 const: {inputs: giayoybq, cases: 44}
  signbit float32 donate: {inputs: tliqpmgi, cases: 44, skipped: [all]}
  signbit float32 eager: {inputs: mltvtxux, cases: 44}
  signbit float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  signbit float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  signbit float32 jit: {inputs: cmzcqepw, cases: 44}
  signbit float32 layout: {inputs: ndcarksa, cases: 44}
  signbit float32 vmap: {inputs: vwfukvot, cases: 44}
  signbit float64 jit: {inputs: ekemervm, cases: 44}
  signbit int16 jit: {inputs: wdstccfw, cases: 33}
  signbit int32 jit: {inputs: rjohifgb, cases: 33}
  signbit int64 jit: {inputs: jbmufeti, cases: 33}
  signbit int8 jit: {inputs: eeelmwcx, cases: 33}
  signbit uint16 jit: {inputs: vnukvinp, cases: 33}
  signbit uint32 jit: {inputs: kjbpcfld, cases: 33}
  signbit uint64 jit: {inputs: nfbaoqxd, cases: 33}
  signbit uint8 jit: {inputs: wmwkzqur, cases: 33}
  silu bfloat16 jit: {inputs: zsvexyzw, cases: 44, ulps: [1.2, 2.1]}
  silu float16 jit: {inputs: jhmowlum, cases: 44, ulps: [1.5, 3.1]}
  silu float32 const: {inputs: ebyzmipw, cases: 44, ulps: [1.4, 2.2]}
  silu float32 donate: {inputs: qtcwkqzd, cases: 44, ulps: [1.4, 2.2]}
  silu float32 eager: {inputs: nljpvwaz, cases: 44, ulps: [1.2, 2.1]}
  silu float32 grad: {inputs: wurcxbfy, cases: 44, ulps: [2.7, 3500]}
  silu float32 grad+vmap: {inputs: bimwmrar, cases: 44, ulps: [2.4, 730]}
  silu float32 hessian: {inputs: nvyuniyc, cases: 44, elements: 15379, machine: mawc, ulps: [2, 1300], inaccurate: [large/small_integers 22 3, many_axes/ordinary 3 6.8, many_axes/ramp 22 4700, medium/landmarks 18 3600, medium/log_uniform 3 4400, medium/moderate_magnitudes 7 3700, medium/ordinary 1 3.9, medium/ramp 22 4600, medium/whole_domain 48 4600, small/log_uniform 3 3500], excused: [long/one_sign 58, medium/one_sign 64]}
  silu float32 jit: {inputs: dxuhtvrk, cases: 44, ulps: [1.4, 2.1]}
  silu float32 layout: {inputs: bjlmacnc, cases: 44, ulps: [1.6, 2.3]}
  silu float32 vmap: {inputs: cosnmpfu, cases: 44, ulps: [1.4, 2.4]}
  silu float64 jit: {inputs: fvbvkgvh, cases: 44, ulps: [1.3, 2.3]}
  sin bfloat16 jit: {inputs: vrkfjikv, cases: 44, ulps: [0, 0]}
  sin complex128 jit: {inputs: bjziiond, cases: 44, elements: 161516, machine: mawc, ulps: [1.6, 3.8], wrong infinity: [medium/breakpoints 2, medium/ramp 1, medium/whole_domain 132], excused: [medium/landmarks 21, medium/log_uniform 31, medium/near_one 11, medium/one_sign 711, medium/random_bits 2, medium/specials 76, small/log_uniform 2, small/specials 24]}
  sin complex64 jit: {inputs: zlqoueiy, cases: 44, elements: 299927, machine: mawc, ulps: [1.4, 5.2], wrong infinity: [long/one_sign 30, many_axes/ramp 3, medium/halves 3, medium/landmarks 11, medium/one_sign 25, medium/ramp 1, medium/whole_domain 11, small/log_uniform 4], excused: [many_axes/ordinary 1, medium/breakpoints 7, medium/dense_sweep 36, medium/log_uniform 74, medium/random_bits 4, medium/small_integers 1, medium/specials 52, small/one_special 1, small/specials 7]}
  sin float16 jit: {inputs: bvpabpti, cases: 44, ulps: [0, 0.5]}
  sin float32 const: {inputs: oczfdrkc, cases: 45, ulps: [0, 0]}
  sin float32 donate: {inputs: ivxkhfvl, cases: 45, ulps: [0.51, 0.56]}
  sin float32 eager: {inputs: odyiadej, cases: 45, ulps: [0.52, 0.56]}
  sin float32 grad: {inputs: hmdwoavt, cases: 45, ulps: [0.54, 1.4]}
  sin float32 grad+vmap: {inputs: rinvhflw, cases: 45, ulps: [0.85, 1.5]}
  sin float32 hessian: {inputs: oztpevde, cases: 45, elements: 16576, ulps: [1, 4], excused: [medium/landmarks 14, medium/log_uniform 35, medium/random_bits 2, medium/specials 6, small/log_uniform 13, small/specials 4]}
  sin float32 jit: {inputs: pltsdqct, cases: 45, ulps: [0.51, 0.56]}
  sin float32 layout: {inputs: mxzeudpk, cases: 44, ulps: [0.53, 0.56]}
  sin float32 vmap: {inputs: avjvljaf, cases: 45, ulps: [0.51, 0.56]}
  sin float64 jit: {inputs: mgegkazo, cases: 44, ulps: [0, 0.51]}
  sinc bfloat16 jit: {inputs: vdlxwlal, cases: 44, ulps: [4.4, 43]}
  sinc complex128 jit: {inputs: fnkhpbjh, cases: 44, machine: mawc, ulps: [23, 5.3e13], wrong NaN: [many_axes/ramp 1, medium/breakpoints 2, medium/halves 4, medium/ramp 1]}
  sinc complex64 jit: {inputs: isogfmci, cases: 44, machine: mawc, ulps: [16, 4.4e5], wrong NaN: [long/one_special 2, medium/moderate_magnitudes 1, medium/one_special 1, medium/random_bits 4, medium/whole_domain 5]}
  sinc float16 jit: {inputs: aarrhoor, cases: 44, ulps: [11, 390]}
  sinc float32 const: {inputs: lmkuiyrz, cases: 44, ulps: [100, 4.8e5]}
  sinc float32 donate: {inputs: roluwcvv, cases: 44, ulps: [150, 2.2e6]}
  sinc float32 eager: {inputs: xzfgzcjv, cases: 44, ulps: [300, 8.9e5]}
  sinc float32 grad: {inputs: yygbesgf, cases: 46, elements: 242302, machine: mawc, witnesses: [dslab, hjded], ulps: [100, 1.1e6], wrong infinity: [medium/landmarks 60, medium/log_uniform 570, medium/random_bits 625, medium/specials 296, witness-dslab 1], inaccurate: [medium/landmarks 122 7.5e34, medium/log_uniform 291 1.4e35, medium/random_bits 318 2.3e35, small/log_uniform 25 2.9e35, witness-hjded 1 2.7e18], excused: [large/one_special 1, long/one_special 1, medium/breakpoints 395, medium/moderate_magnitudes 164, medium/one_special 1, small/specials 175]}
  sinc float32 grad+vmap: {inputs: hzterylp, cases: 44, elements: 132359, machine: mawc, ulps: [130, 6.1e5], inaccurate: [medium/landmarks 16 6e34, medium/log_uniform 61 2.8e35, medium/random_bits 58 6.5e34, small/log_uniform 4 1.8e28], excused: [edge/one_special 1, large/one_special 1, medium/before_overflow 1403, medium/breakpoints 201, medium/moderate_magnitudes 81, medium/specials 425, scalar/one_special 1, small/one_special 1, small/specials 24]}
  sinc float32 jit: {inputs: xdowjuvj, cases: 44, ulps: [270, 3e6]}
  sinc float32 layout: {inputs: qckawbsj, cases: 44, ulps: [110, 5.3e5]}
  sinc float32 vmap: {inputs: swbekabk, cases: 44, ulps: [9.1, 3.9e6]}
  sinc float64 jit: {inputs: ahhgicbz, cases: 44, ulps: [100, 3.5e13]}
  singular_values complex128 jit: {inputs: xycdbfxn, cases: 44, ulps: [0, 7]}
  singular_values complex64 jit: {inputs: qgooieos, cases: 44, ulps: [0.5, 9]}
  singular_values float32 const: {inputs: zyjaqqfd, cases: 44, ulps: [0.81, 3]}
  singular_values float32 donate: {inputs: hisjhgwv, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  singular_values float32 eager: {inputs: glxblzqf, cases: 44, ulps: [0.97, 5.2]}
  singular_values float32 grad: {inputs: lpzvtqlp, imports: nijbphsx, cases: 44, elements: 5307, ulps: [5.9, 590]}
  singular_values float32 grad+vmap: {inputs: bunywfwk, imports: nijbphsx, cases: 44, elements: 15992, ulps: [8.4, 420]}
  singular_values float32 jit: {inputs: lcrvcfbe, cases: 44, ulps: [1, 14]}
  singular_values float32 layout: {inputs: dqucmfho, cases: 44, ulps: [1.2, 3.9]}
  singular_values float32 vmap: {inputs: olzyqgxm, cases: 44, ulps: [0.95, 12]}
  singular_values float64 jit: {inputs: xeagzrhi, cases: 44, ulps: [0, 0]}
  sinh bfloat16 jit: {inputs: qpzwphqp, cases: 44, ulps: [0, 3]}
  sinh complex128 jit: {inputs: qmdekmkq, cases: 44, machine: mawc, ulps: [3, 660], inaccurate: [edge/ordinary 4 4.1, large/one_special 7 2.6, long/ordinary 14 1.3e13, long/small_integers 291 2.2e12, many_axes/ordinary 4 8.6, medium/breakpoints 8 7.4e11, medium/landmarks 10 6.3e10, medium/log_uniform 68 2.6e13, medium/moderate_magnitudes 30 3.3e11, medium/one_magnitude 117 4.5e13, medium/small_integers 1 1, medium/specials 6 3.2e12, scalar/specials 1 2.6e12, small/log_uniform 112 2.6e13, small/one_special 181 3.7e13, small/specials 16 3.8e12, tile/ordinary 11 68]}
  sinh complex64 jit: {inputs: szgfapaw, cases: 44, machine: mawc, ulps: [7.8, 30], inaccurate: [edge/ordinary 4 100, large/one_special 943 2500, large/small_integers 505 2400, long/one_special 3 2.8, many_axes/ordinary 3 2.7, medium/breakpoints 109 8800, medium/landmarks 51 6000, medium/log_uniform 239 5e4, medium/moderate_magnitudes 217 4.9e4, medium/random_bits 277 5e4, medium/sparse 1 3, medium/specials 37 7100, small/log_uniform 25 3200, tile/small_integers 9 4.8e4]}
  sinh float16 jit: {inputs: jbsiazvp, cases: 44, ulps: [0, 0.5]}
  sinh float32 const: {inputs: egxqdegw, cases: 45, machine: mawc, ulps: [1.5, 15], inaccurate: [long/one_special 1 1.4, many_axes/ramp 31 1.5, medium/before_overflow 254 1.5, medium/dense_sweep 64 1.4, medium/halves 70 1.5, medium/landmarks 23 1.5, medium/log_uniform 3 1.3, medium/moderate_magnitudes 3 1.4, medium/ramp 31 1.5, medium/random_bits 2 1.3, medium/whole_domain 234 1.5]}
  sinh float32 donate: {inputs: cnbzvcqr, cases: 45, machine: mawc, ulps: [3.6, 8.4], inaccurate: [long/ordinary 1 1.3, many_axes/ramp 31 1.5, medium/before_overflow 185 1.5, medium/dense_sweep 42 1.4, medium/halves 37 1.5, medium/landmarks 20 1.5, medium/log_uniform 1 1.4, medium/moderate_magnitudes 7 1.4, medium/ramp 31 1.5, medium/random_bits 1 1.2, medium/whole_domain 164 1.5, small/log_uniform 3 1.4, tile/ordinary 4 1.4]}
  sinh float32 eager: {inputs: aezjmyje, cases: 45, machine: mawc, ulps: [1.7, 14], inaccurate: [edge/ordinary 1 1.1, many_axes/ramp 31 1.5, medium/landmarks 28 1.5, medium/log_uniform 1 1.4, medium/moderate_magnitudes 10 1.4, medium/one_special 1 1.2, medium/ramp 31 1.5, medium/random_bits 5 1.4, medium/whole_domain 211 1.4, tile/ordinary 19 1.4]}
  sinh float32 grad: {inputs: anejrbfr, cases: 45, ulps: [1.7, 25]}
  sinh float32 grad+vmap: {inputs: ggzdwgum, cases: 45, ulps: [1.6, 25]}
  sinh float32 jit: {inputs: zvvcqepw, cases: 46, machine: mawc, witnesses: [ikygk], ulps: [1.6, 8.4], inaccurate: [many_axes/ramp 31 1.5, medium/before_overflow 264 1.5, medium/dense_sweep 81 1.4, medium/landmarks 34 1.5, medium/log_uniform 2 1.3, medium/moderate_magnitudes 9 1.5, medium/one_magnitude 1 1.1, medium/ramp 31 1.5, medium/random_bits 2 1.4, medium/whole_domain 246 1.5, small/log_uniform 1 1.3, witness-ikygk 1 1.2]}
  sinh float32 layout: {inputs: vbjqvmtr, cases: 44, machine: mawc, ulps: [3.6, 8.4], inaccurate: [long/one_sign 1923 1.5, long/one_special 4 1.3, many_axes/ramp 31 1.5, medium/before_overflow 451 1.5, medium/landmarks 43 1.5, medium/log_uniform 3 1.4, medium/moderate_magnitudes 19 1.4, medium/one_sign 566 1.5, medium/ramp 31 1.5, medium/random_bits 8 1.4, medium/whole_domain 452 1.5]}
  sinh float32 vmap: {inputs: gtotgdvs, cases: 45, machine: mawc, ulps: [3.5, 14], inaccurate: [long/one_sign 752 1.5, many_axes/ramp 31 1.5, medium/dense_sweep 104 1.4, medium/landmarks 47 1.5, medium/log_uniform 4 1.4, medium/moderate_magnitudes 18 1.4, medium/one_magnitude 1 1.2, medium/ramp 31 1.5, medium/random_bits 1 1.2, medium/whole_domain 327 1.5, small/log_uniform 3 1.4]}
  sinh float64 jit: {inputs: rfulxmek, cases: 44, machine: mawc, ulps: [2.3, 15], inaccurate: [many_axes/ramp 213 30, medium/before_overflow 396 30, medium/halves 16 1, medium/landmarks 65 30, medium/moderate_magnitudes 5 29, medium/ramp 129 30, medium/whole_domain 177 30]}
  slice bfloat16 jit: {inputs: flaicinq, cases: 44, ulps: [0, 0]}
  slice bool jit: {inputs: uqnlgcgu, cases: 33}
  slice complex128 jit: {inputs: iqrpmiel, cases: 44, ulps: [0, 0]}
  slice complex64 jit: {inputs: glfrikup, cases: 44, ulps: [0, 0]}
  slice float16 jit: {inputs: qhbspioo, cases: 44, ulps: [0, 0]}
  slice float32 const: {inputs: lvaxeofj, cases: 44, ulps: [0, 0]}
  slice float32 donate: {inputs: lylodtga, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  slice float32 eager: {inputs: bantkjnu, cases: 44, ulps: [0, 0]}
  slice float32 grad: {inputs: jwcjmpun, cases: 44, ulps: [0, 0]}
  slice float32 grad+vmap: {inputs: kraunbnv, cases: 44, ulps: [0, 0]}
  slice float32 jit: {inputs: kteczhvn, cases: 44, ulps: [0, 0]}
  slice float32 layout: {inputs: hdochiqp, cases: 44, ulps: [0, 0]}
  slice float32 vmap: {inputs: odglaiud, cases: 44, ulps: [0, 0]}
  slice float64 jit: {inputs: hawniwjw, cases: 44, ulps: [0, 0]}
  slice float8_e4m3fn jit: {inputs: lffaxdck, cases: 44, ulps: [0, 0]}
  slice float8_e5m2 jit: {inputs: lciuhmei, cases: 44, ulps: [0, 0]}
  slice int16 jit: {inputs: paticsfy, cases: 33}
  slice int32 jit: {inputs: fpdzloks, cases: 33}
  slice int64 jit: {inputs: dicluwgg, cases: 33}
  slice int8 jit: {inputs: iolqjppo, cases: 33}
  slice uint16 jit: {inputs: eeolgker, cases: 33}
  slice uint32 jit: {inputs: ewmlmizo, cases: 33}
  slice uint64 jit: {inputs: ocperkoc, cases: 33}
  slice uint8 jit: {inputs: nzgnkexv, cases: 33}
  slogdet complex128 jit: {inputs: pjimeupk, cases: 44, ulps: [2.9, 140]}
  slogdet complex64 jit: {inputs: mnwtelon, cases: 44, ulps: [3.8, 38]}
  slogdet float32 const: {inputs: vchrdzhl, cases: 44, ulps: [0.57, 4.9]}
  slogdet float32 donate: {inputs: cvmsvplb, cases: 44, skipped: [all]}
  slogdet float32 eager: {inputs: mbgaohxc, cases: 44, ulps: [0.61, 2.7]}
  slogdet float32 grad: {inputs: bewiswbn, cases: 44, ulps: [3.4, 28]}
  slogdet float32 grad+vmap: {inputs: ohsszuqq, cases: 44, ulps: [7.9, 27], wrong shape: [empty]}
  slogdet float32 jit: {inputs: vafsxcst, cases: 44, ulps: [0.75, 6.3]}
  slogdet float32 layout: {inputs: tgcwpmmf, cases: 44, ulps: [0.14, 3.3]}
  slogdet float32 vmap: {inputs: tdhlyexa, cases: 44, ulps: [1.3, 3]}
  slogdet float64 jit: {inputs: agunblve, cases: 44, ulps: [0, 29]}
  softmax bfloat16 jit: {inputs: ywjtyuhx, cases: 44, ulps: [0.57, 1.3]}
  softmax float16 jit: {inputs: iauuvvdr, cases: 44, ulps: [0.23, 1.9]}
  softmax float32 const: {inputs: iqcyrslb, cases: 44, ulps: [0.47, 2]}
  softmax float32 donate: {inputs: bhpauoqy, cases: 44, ulps: [0.76, 5]}
  softmax float32 eager: {inputs: ajvwgdid, cases: 44, ulps: [0.83, 3.1]}
  softmax float32 grad: {inputs: jfumqqpe, cases: 44, ulps: [0.71, 170]}
  softmax float32 grad+vmap: {inputs: cwasuptt, cases: 44, ulps: [1.9, 140]}
  softmax float32 hessian: {inputs: ohzunjyv, cases: 44, elements: 18893, ulps: [3.1, 1900], excused: [large/one_special 6, medium/halves 6, medium/log_uniform 3, medium/moderate_magnitudes 1, medium/near_one 1, medium/ramp 224, medium/small_integers 49, medium/specials 9, medium/ties 1, medium/whole_domain 56, small/ordinary 21, small/specials 3]}
  softmax float32 jit: {inputs: bmmbnqqr, cases: 44, ulps: [0.86, 5]}
  softmax float32 layout: {inputs: dqyvahec, cases: 44, ulps: [1.3, 4.1]}
  softmax float32 vmap: {inputs: sbthqxoe, cases: 44, ulps: [0.95, 3.8]}
  softmax float64 jit: {inputs: dweazhdi, cases: 44, ulps: [0.74, 2.3]}
  softplus bfloat16 jit: {inputs: mwpopyxb, cases: 44, ulps: [0.7, 3.3]}
  softplus complex128 jit: {inputs: rbhbqrzy, cases: 44, machine: mawc, ulps: [4.5, 2.7e4], wrong NaN: [large/one_special 18426, medium/breakpoints 95, medium/landmarks 14, medium/specials 88, small/specials 44], inaccurate: [edge/one_special 2 5.6, edge/ordinary 50 1.4e12, large/one_special 4872 2e13, long/one_special 165 1.3e10, long/ordinary 138 4.5e7, long/small_integers 60 3.7, many_axes/ordinary 130 1.7, medium/breakpoints 117 6.2e6, medium/landmarks 282 2.3e13, medium/large_mean 456 1.6e11, medium/log_uniform 392 2.5e13, medium/moderate_magnitudes 447 2e13, medium/near_one 252 3.6e11, medium/one_special 39 19, medium/random_bits 420 2.3e13, medium/specials 172 8.7e10, medium/whole_domain 473 1.2e11, small/log_uniform 268 2.4e13, small/ordinary 18 54, small/small_integers 94 18, small/specials 71 2.3e13, tile/ordinary 114 70, tile/small_integers 3990 18]}
  softplus complex64 jit: {inputs: pfwqhiuk, cases: 44, machine: mawc, ulps: [3.2, 410], wrong NaN: [large/one_special 1, long/ordinary 69, medium/breakpoints 28, medium/landmarks 2, medium/log_uniform 2, medium/random_bits 1, medium/specials 98, small/log_uniform 1, small/one_special 21, small/specials 1], inaccurate: [edge/one_special 9 3.7e4, large/one_special 24464 1, long/one_special 1464 4100, long/ordinary 261 9.3e4, medium/breakpoints 33 36, medium/dense_sweep 1 5.3, medium/landmarks 178 4.4e4, medium/log_uniform 209 4.5e4, medium/moderate_magnitudes 225 3e4, medium/one_magnitude 253 3.7e4, medium/one_special 7 5.2, medium/ordinary 1 1.1, medium/random_bits 259 3.7e4, medium/small_integers 113 1.5, medium/specials 52 3.2e4, medium/ties 290 940, medium/whole_domain 239 1200, small/log_uniform 87 4.4e4, small/one_special 23 3.5e4, small/small_integers 41 1.1, small/specials 93 4.3e4, tile/ordinary 127 60]}
  softplus float16 jit: {inputs: jezvfapm, cases: 44, ulps: [0.84, 1.3]}
  softplus float32 const: {inputs: nnpdqnmv, cases: 45, ulps: [0.89, 16]}
  softplus float32 donate: {inputs: qflqtcms, cases: 45, ulps: [0.75, 11]}
  softplus float32 eager: {inputs: inejqwbe, cases: 45, ulps: [0.77, 2.9]}
  softplus float32 grad: {inputs: pflkigdq, cases: 45, ulps: [2.3, 8.3]}
  softplus float32 grad+vmap: {inputs: ukiersja, cases: 45, ulps: [2.4, 8.4]}
  softplus float32 hessian: {inputs: dflbzfmf, cases: 45, elements: 19730, machine: mawc, ulps: [2, 49], inaccurate: [edge/ordinary 17 3000, long/one_special 6 9.8, long/ordinary 7 1.7, many_axes/ordinary 116 2800, medium/dense_sweep 57 30, medium/landmarks 21 2600, medium/log_uniform 6 2700, medium/moderate_magnitudes 23 2200, medium/one_special 6 9.9, medium/ramp 56 2600, medium/whole_domain 163 3000, small/one_special 2 31, small/ordinary 1 1.1, small/small_integers 38 40, tile/ordinary 2 1.5]}
  softplus float32 jit: {inputs: ollcjvav, cases: 45, ulps: [0.82, 2.8]}
  softplus float32 layout: {inputs: kmzphllm, cases: 44, ulps: [1.3, 16]}
  softplus float32 vmap: {inputs: kwixoxni, cases: 45, ulps: [0.91, 16]}
  softplus float64 jit: {inputs: kdveqibp, cases: 44, ulps: [0.92, 2.5]}
  softplus_grad bfloat16 jit: {inputs: cmtaftqr, cases: 44, ulps: [1.3, 2.2]}
  softplus_grad float16 jit: {inputs: ofueglcf, cases: 44, ulps: [1.3, 2.9]}
  softplus_grad float32 const: {inputs: gdjxmfkl, cases: 45, ulps: [1.4, 2]}
  softplus_grad float32 donate: {inputs: venvamlc, cases: 45, ulps: [1.5, 2.1]}
  softplus_grad float32 eager: {inputs: jginqjpn, cases: 45, ulps: [1.6, 2.2]}
  softplus_grad float32 grad: {inputs: qtfgvqmp, cases: 46, machine: mawc, witnesses: [ymdiy], ulps: [1.5, 850], inaccurate: [edge/ordinary 1 8.5, large/one_special 4820 4900, medium/halves 113 110, medium/large_mean 130 4400, medium/log_uniform 2 2300, medium/moderate_magnitudes 127 4700, medium/near_one 271 4900, medium/ordinary 3 3.1, medium/whole_domain 139 4800, tile/ordinary 30 4900, witness-ymdiy 1 4000]}
  softplus_grad float32 grad+vmap: {inputs: lbxucdvo, cases: 45, machine: mawc, ulps: [1.5, 22], inaccurate: [edge/ordinary 1 1.2]}
  softplus_grad float32 jit: {inputs: xwdewnsi, cases: 45, ulps: [1.3, 2.2]}
  softplus_grad float32 layout: {inputs: jmvdjhvx, cases: 44, ulps: [1.5, 2.3]}
  softplus_grad float32 vmap: {inputs: bjhpuhcw, cases: 45, ulps: [1.5, 2.2]}
  softplus_grad float64 jit: {inputs: iddkdqud, cases: 44, ulps: [1.5, 2.4]}
  softsign bfloat16 jit: {inputs: zreqvfdf, cases: 44, ulps: [1, 2]}
  softsign complex128 jit: {inputs: wsqvnweb, cases: 44, ulps: [1.8, 2.9]}
  softsign complex64 jit: {inputs: aasdqvvu, cases: 44, ulps: [1.7, 3.2]}
  softsign float16 jit: {inputs: lqgyenur, cases: 44, ulps: [0.99, 1.4]}
  softsign float32 const: {inputs: ajlsjebr, cases: 45, ulps: [0.92, 2]}
  softsign float32 donate: {inputs: tmgxlgey, cases: 45, ulps: [1, 2]}
  softsign float32 eager: {inputs: xxpvnggc, cases: 45, ulps: [0.95, 2]}
  softsign float32 grad: {inputs: klnxikgm, cases: 45, ulps: [3.3, 1.1e4]}
  softsign float32 grad+vmap: {inputs: pcuqolnp, cases: 45, ulps: [6.7, 1.5e4]}
  softsign float32 jit: {inputs: awdasemy, cases: 45, ulps: [1.1, 2]}
  softsign float32 layout: {inputs: jqzjyftf, cases: 44, ulps: [1, 2]}
  softsign float32 vmap: {inputs: rhybxzad, cases: 45, ulps: [1, 2]}
  softsign float64 jit: {inputs: avbumygj, cases: 44, ulps: [0.89, 2]}
  softsign_grad bfloat16 jit: {inputs: xuwxzzpl, cases: 44, ulps: [1.9, 3.1]}
  softsign_grad float16 jit: {inputs: fhigwull, cases: 44, ulps: [2, 3.2]}
  softsign_grad float32 const: {inputs: dhfbxmpo, cases: 45, ulps: [1.8, 3.2]}
  softsign_grad float32 donate: {inputs: jxwzcljv, cases: 45, ulps: [2, 3.4]}
  softsign_grad float32 eager: {inputs: qnzbihqk, cases: 45, ulps: [2, 3.4]}
  softsign_grad float32 grad: {inputs: akcuqlop, cases: 45, ulps: [2, 6.7]}
  softsign_grad float32 grad+vmap: {inputs: zoildnta, cases: 45, ulps: [3.4, 6.3]}
  softsign_grad float32 jit: {inputs: gtigxxfr, cases: 45, ulps: [2.2, 3.5]}
  softsign_grad float32 layout: {inputs: szuvqhor, cases: 44, ulps: [2, 3.4]}
  softsign_grad float32 vmap: {inputs: uqjsvast, cases: 45, ulps: [2.1, 3.5]}
  softsign_grad float64 jit: {inputs: ibggqbdn, cases: 44, ulps: [1.4, 3.2]}
  solve complex128 jit: {inputs: fklpcsko, cases: 44, ulps: [0, 0]}
  solve complex64 jit: {inputs: tfgwddfr, cases: 44, ulps: [15, 100]}
  solve float32 const: {inputs: nehsfvrv, cases: 44, ulps: [2.1, 200]}
  solve float32 donate: {inputs: efftufnl, cases: 44, ulps: [2.5, 60]}
  solve float32 eager: {inputs: pzjwfhbv, cases: 44, ulps: [3, 140]}
  solve float32 grad: {inputs: barjyhde, cases: 44, ulps: [2.1, 90]}
  solve float32 grad+vmap: {inputs: thixuzwt, cases: 44, ulps: [7, 100]}
  solve float32 jit: {inputs: wpyvrmrd, cases: 44, ulps: [3.1, 140]}
  solve float32 layout: {inputs: sfqadxqz, cases: 44, ulps: [1.8, 91]}
  solve float32 vmap: {inputs: pkjyotkk, cases: 44, ulps: [7.5, 200]}
  solve float64 jit: {inputs: zxwzqfjj, cases: 44, ulps: [0, 3.5]}
  solve_assuming float32 grad: {inputs: zjpsbiop, cases: 44, ulps: [5, 1400]}
  solve_assuming float32 jit: {inputs: pjhaiwfr, cases: 44, ulps: [4.3, 2500]}
  solve_sylvester float32 grad: {inputs: pvxgpdps, cases: 44, ulps: [3.5, 11], unsupported: [edge, empty, large, long, many_axes, scalar]}
  solve_sylvester float32 jit: {inputs: hhipcrez, cases: 44, ulps: [2, 12]}
  solve_triangular float32 grad: {inputs: ulqhegee, cases: 44, ulps: [1.2, 3.4]}
  solve_triangular float32 jit: {inputs: ajvumuyl, cases: 44, ulps: [0.71, 1.9]}
  sort bfloat16 jit: {inputs: reltkorb, cases: 44, ulps: [0, 0]}
  sort bool jit: {inputs: pugcfpnn, cases: 33}
  sort complex128 jit: {inputs: rigvyzua, cases: 44, ulps: [0, 0]}
  sort complex64 jit: {inputs: zpchvnte, cases: 44, ulps: [0, 0]}
  sort float16 jit: {inputs: oetvbfsb, cases: 44, ulps: [0, 0]}
  sort float32 const: {inputs: ozcfndzv, cases: 45, ulps: [0, 0]}
  sort float32 donate: {inputs: hdruhvmv, cases: 45, ulps: [0, 0]}
  sort float32 eager: {inputs: djikeoap, cases: 45, ulps: [0, 0]}
  sort float32 grad: {inputs: rabgowyq, cases: 45, ulps: [0, 2]}
  sort float32 grad+vmap: {inputs: qlfjlftv, cases: 45, ulps: [0, 2]}
  sort float32 jit: {inputs: sjskoapk, cases: 45, ulps: [0, 0]}
  sort float32 layout: {inputs: khouehun, cases: 44, ulps: [0, 0]}
  sort float32 vmap: {inputs: skrhebbj, cases: 45, ulps: [0, 0]}
  sort float64 jit: {inputs: appqocke, cases: 44, ulps: [0, 0]}
  sort float8_e4m3fn jit: {inputs: fwyfoxwu, cases: 44, ulps: [0, 0]}
  sort float8_e5m2 jit: {inputs: osrgvlba, cases: 44, ulps: [0, 0]}
  sort int16 jit: {inputs: wgkkplku, cases: 33}
  sort int32 jit: {inputs: bhssvpck, cases: 33}
  sort int64 jit: {inputs: bnabyjgs, cases: 33}
  sort int8 jit: {inputs: ddxbrswa, cases: 33}
  sort uint16 jit: {inputs: xjwtwkfi, cases: 33}
  sort uint32 jit: {inputs: xjzwzeev, cases: 33}
  sort uint64 jit: {inputs: nmqwqrui, cases: 33}
  sort uint8 jit: {inputs: pkfuxuoq, cases: 33}
  sort_by_keys bfloat16 jit: {inputs: pehgjdhj, cases: 44, ulps: [0, 0]}
  sort_by_keys bool jit: {inputs: seyxthvu, cases: 33}
  sort_by_keys complex128 jit: {inputs: tqqxfmqi, cases: 44, ulps: [0, 0]}
  sort_by_keys complex64 jit: {inputs: derzrhna, cases: 44, ulps: [0, 0]}
  sort_by_keys float16 jit: {inputs: ioplrktv, cases: 44, ulps: [0, 0]}
  sort_by_keys float32 const: {inputs: muizdmbp, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 donate: {inputs: fspbfwbt, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 eager: {inputs: fpxlyrhr, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 grad: {inputs: gyiqifzd, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 grad+vmap: {inputs: pmgmcxex, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 jit: {inputs: ngkzbufh, cases: 45, ulps: [0, 0]}
  sort_by_keys float32 layout: {inputs: bdfpcauk, cases: 44, ulps: [0, 0]}
  sort_by_keys float32 vmap: {inputs: uqqftvzq, cases: 45, ulps: [0, 0]}
  sort_by_keys float64 jit: {inputs: gxkeszpb, cases: 44, ulps: [0, 0]}
  sort_by_keys float8_e4m3fn jit: {inputs: kmanpvsu, cases: 44, ulps: [0, 0]}
  sort_by_keys float8_e5m2 jit: {inputs: vszkwabg, cases: 44, ulps: [0, 0]}
  sort_by_keys int16 jit: {inputs: vmjihzat, cases: 33}
  sort_by_keys int32 jit: {inputs: tsjwxunf, cases: 33}
  sort_by_keys int64 jit: {inputs: wshqodpj, cases: 33}
  sort_by_keys int8 jit: {inputs: qdakybxv, cases: 33}
  sort_by_keys uint16 jit: {inputs: gefilgos, cases: 33}
  sort_by_keys uint32 jit: {inputs: gydwsmno, cases: 33}
  sort_by_keys uint64 jit: {inputs: dzeedcat, cases: 33}
  sort_by_keys uint8 jit: {inputs: hvgzqskf, cases: 33}
  sort_complex complex128 jit: {inputs: ihquxqhe, cases: 44, ulps: [0, 0]}
  sort_complex complex64 jit: {inputs: qrtduwkz, cases: 44, ulps: [0, 0]}
  space_to_batch bfloat16 jit: {inputs: gfxjsnss, cases: 44, ulps: [0, 0]}
  space_to_batch bool jit: {inputs: zmumjrnu, cases: 33}
  space_to_batch complex128 jit: {inputs: jbrmedbu, cases: 44, ulps: [0, 0]}
  space_to_batch complex64 jit: {inputs: ajhigssg, cases: 44, ulps: [0, 0]}
  space_to_batch float16 jit: {inputs: cqrsfivh, cases: 44, ulps: [0, 0]}
  space_to_batch float32 const: {inputs: mxqbnjbc, cases: 46, ulps: [0, 0]}
  space_to_batch float32 donate: {inputs: ciawnpbj, cases: 46, ulps: [0, 0], skipped: [edge, empty, example1, example2, large, long, many_axes, medium, scalar, small]}
  space_to_batch float32 eager: {inputs: wqryedco, cases: 46, ulps: [0, 0]}
  space_to_batch float32 grad: {inputs: dbanxxvj, cases: 46, ulps: [0, 0]}
  space_to_batch float32 grad+vmap: {inputs: faxjultx, cases: 46, ulps: [0, 0]}
  space_to_batch float32 jit: {inputs: cocthenq, cases: 46, ulps: [0, 0]}
  space_to_batch float32 layout: {inputs: hzmmskca, cases: 45, ulps: [0, 0]}
  space_to_batch float32 vmap: {inputs: bugglwtf, cases: 46, ulps: [0, 0]}
  space_to_batch float64 jit: {inputs: xhpjyhxp, cases: 44, ulps: [0, 0]}
  space_to_batch float8_e4m3fn jit: {inputs: pmsvyvki, cases: 44, ulps: [0, 0]}
  space_to_batch float8_e5m2 jit: {inputs: vykjdyzm, cases: 44, ulps: [0, 0]}
  space_to_batch int16 jit: {inputs: qcpvgsfx, cases: 33}
  space_to_batch int32 jit: {inputs: zmgmptca, cases: 33}
  space_to_batch int64 jit: {inputs: ylgjlpbk, cases: 33}
  space_to_batch int8 jit: {inputs: qtthqbrx, cases: 33}
  space_to_batch uint16 jit: {inputs: csfsbsdh, cases: 33}
  space_to_batch uint32 jit: {inputs: zqmofien, cases: 33}
  space_to_batch uint64 jit: {inputs: qtmbnfun, cases: 33}
  space_to_batch uint8 jit: {inputs: fwrdxdzr, cases: 33}
  spacing bfloat16 jit: {inputs: apydciie, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/landmarks 5 130, medium/log_uniform 29 63, medium/random_bits 31 63]}
  spacing float16 jit: {inputs: fqojduzd, cases: 44, machine: mawc, ulps: [0, 0], wrong NaN: [medium/breakpoints 42, medium/landmarks 15, medium/specials 59, small/specials 2]}
  spacing float32 const: {inputs: lxrygsuf, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/landmarks 9 8.4e6, medium/log_uniform 183 4.2e6, medium/random_bits 186 4.2e6, medium/specials 171 2, small/log_uniform 64 4.2e6, small/one_special 1 2, small/specials 76 2]}
  spacing float32 donate: {inputs: ubkrlwcw, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/landmarks 2 8.4e6, medium/log_uniform 97 4.2e6, medium/random_bits 89 4.2e6, medium/specials 86 2]}
  spacing float32 eager: {inputs: aurxvipx, cases: 45, machine: mawc, witnesses: [zijzt], ulps: [0, 0], inaccurate: [large/one_special 1 2, medium/landmarks 5 8.4e6, medium/log_uniform 198 4.2e6, medium/random_bits 248 4.2e6, medium/specials 221 2, small/log_uniform 4 1.3e5, small/specials 6 2, witness-zijzt 1 2]}
  spacing float32 grad: {inputs: zanpxlby, cases: 44, skipped: [all]}
  spacing float32 grad+vmap: {inputs: rkhdjzwc, cases: 44, skipped: [all]}
  spacing float32 jit: {inputs: ruohphob, cases: 45, machine: mawc, witnesses: [jjurb], ulps: [0, 0], inaccurate: [medium/landmarks 4 8.4e6, medium/log_uniform 74 4.2e6, medium/random_bits 79 4.2e6, medium/specials 88 2, small/log_uniform 17 2.1e6, small/specials 15 2, witness-jjurb 1 5.2e5]}
  spacing float32 layout: {inputs: flsjxvtk, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/landmarks 5 8.4e6, medium/log_uniform 165 4.2e6, medium/random_bits 148 4.2e6, medium/specials 135 2, scalar/specials 27 2, small/specials 2 2]}
  spacing float32 vmap: {inputs: urudjdzu, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [medium/landmarks 22 8.4e6, medium/log_uniform 477 4.2e6, medium/random_bits 531 4.2e6, medium/specials 499 2, small/log_uniform 58 4.2e6, small/specials 59 2]}
  spacing float64 jit: {inputs: llyjuqjw, cases: 44, machine: mawc, ulps: [0, 0], inaccurate: [edge/one_special 1 2, medium/landmarks 12 4.5e15, medium/log_uniform 75 2.3e15, medium/random_bits 68 2.3e15, medium/specials 211 2, small/specials 3 2]}
  sparse_plus bfloat16 jit: {inputs: hobqzzpd, cases: 44, ulps: [0.85, 1.9]}
  sparse_plus float16 jit: {inputs: zoqrpwle, cases: 44, ulps: [1.2, 1.9]}
  sparse_plus float32 const: {inputs: oziolmti, cases: 44, ulps: [0, 1.9]}
  sparse_plus float32 donate: {inputs: ntzwvsyd, cases: 44, ulps: [0.35, 1.9]}
  sparse_plus float32 eager: {inputs: yvumndka, cases: 44, ulps: [0.74, 1.9]}
  sparse_plus float32 grad: {inputs: sbvdihdc, cases: 44, ulps: [0, 1.3]}
  sparse_plus float32 grad+vmap: {inputs: rmodzgse, cases: 44, ulps: [0, 1.5]}
  sparse_plus float32 jit: {inputs: dejkspae, cases: 44, ulps: [1.1, 1.9]}
  sparse_plus float32 layout: {inputs: akqhfpdp, cases: 44, ulps: [1.1, 1.9]}
  sparse_plus float32 vmap: {inputs: rkxlqkwb, cases: 44, ulps: [0.62, 1.9]}
  sparse_plus float64 jit: {inputs: ojbsralg, cases: 44, ulps: [0, 1.9]}
  sparse_sigmoid bfloat16 jit: {inputs: jusnqjhd, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float16 jit: {inputs: zlxfhgyz, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 const: {inputs: defmlkig, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 donate: {inputs: lavlhaur, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 eager: {inputs: dmeegavs, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 grad: {inputs: emdyhpab, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 grad+vmap: {inputs: cnpuejyf, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 jit: {inputs: klvgxihp, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 layout: {inputs: yyxpxvkg, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float32 vmap: {inputs: dhidjchv, cases: 44, ulps: [0, 0]}
  sparse_sigmoid float64 jit: {inputs: ujpvwvbi, cases: 44, ulps: [0, 0]}
  spence float32 const: {inputs: bvrenqgp, cases: 44, machine: mawc, ulps: [3.1, 13], wrong NaN: [medium/landmarks 53, medium/log_uniform 5, medium/random_bits 8, medium/specials 297, small/log_uniform 1, small/one_special 1, small/specials 9]}
  spence float32 donate: {inputs: junyyqph, cases: 44, machine: mawc, ulps: [3.1, 12], wrong NaN: [medium/landmarks 37, medium/log_uniform 5, medium/random_bits 2, medium/specials 173, scalar/specials 1, small/log_uniform 1, small/specials 13]}
  spence float32 eager: {inputs: oxotkvsm, cases: 44, machine: mawc, ulps: [3.1, 12], wrong NaN: [medium/landmarks 17, medium/log_uniform 4, medium/random_bits 3, medium/specials 107, small/specials 5]}
  spence float32 grad: {inputs: zpgttbei, cases: 44, machine: mawc, ulps: [19, 59], wrong NaN: [edge/one_special 6, edge/ordinary 20, edge/small_integers 28, many_axes/ordinary 742, many_axes/ramp 1, medium/breakpoints 1120, medium/dense_sweep 137, medium/halves 32, medium/landmarks 93, medium/log_uniform 33, medium/moderate_magnitudes 23, medium/near_one 1354, medium/one_special 126, medium/ordinary 376, medium/ramp 1, medium/random_bits 43, medium/specials 401, medium/ties 905, medium/whole_domain 16, small/log_uniform 2, small/specials 70, tile/ordinary 3865], inaccurate: [edge/small_integers 21 2.7e4, large/one_special 11 27, large/small_integers 31664 2.7e4, long/small_integers 105 2e4, many_axes/ramp 1 2e4, medium/breakpoints 93 2.7e4, medium/halves 15 2.7e4, medium/landmarks 217 2.4e4, medium/log_uniform 871 2.7e4, medium/moderate_magnitudes 288 1400, medium/one_magnitude 26 22, medium/ramp 1 2.7e4, medium/random_bits 865 2.7e4, medium/small_integers 893 2.7e4, medium/specials 122 2.7e4, small/log_uniform 191 2.4e4, small/small_integers 30 2.7e4, small/specials 33 2.7e4, tile/small_integers 11056 2.7e4]}
  spence float32 grad+vmap: {inputs: mvdkokqz, cases: 49, machine: mawc, witnesses: [fjnms, jewoc, ktdbu, noudd, ovmee], ulps: [8.5, 140], wrong NaN: [long/one_special 966, long/ordinary 974, long/small_integers 835, many_axes/ordinary 1106, many_axes/ramp 1, medium/breakpoints 4540, medium/dense_sweep 144, medium/halves 24, medium/landmarks 415, medium/log_uniform 135, medium/moderate_magnitudes 78, medium/near_one 5720, medium/ordinary 1284, medium/ramp 1, medium/random_bits 160, medium/small_integers 2381, medium/specials 1675, medium/whole_domain 54, scalar/specials 1, small/one_special 1, small/specials 25, tile/ordinary 25, tile/small_integers 67, witness-fjnms 1, witness-ktdbu 1, witness-noudd 3], inaccurate: [edge/small_integers 2 2e4, large/small_integers 14162 2.7e4, long/small_integers 813 2.7e4, many_axes/ramp 1 2e4, medium/breakpoints 357 2.7e4, medium/halves 14 2.7e4, medium/landmarks 1011 2.4e4, medium/log_uniform 3297 4.1e4, medium/moderate_magnitudes 1296 1400, medium/one_magnitude 5744 500, medium/one_special 3 2.4, medium/ramp 1 2.7e4, medium/random_bits 3562 4.1e4, medium/small_integers 2272 2.7e4, medium/specials 596 2.7e4, scalar/small_integers 2 2.6e4, small/log_uniform 72 3.3e4, small/small_integers 13 3.6e4, small/specials 11 3.7e4, tile/small_integers 70 2.8e4, witness-jewoc 1 1400, witness-noudd 10 3e4, witness-ovmee 1 2e4]}
  spence float32 jit: {inputs: bqvumvum, cases: 45, machine: mawc, witnesses: [ewxxi], ulps: [3.1, 13], wrong NaN: [medium/landmarks 24, medium/log_uniform 5, medium/random_bits 4, medium/specials 165, small/log_uniform 3, small/specials 142, witness-ewxxi 1]}
  spence float32 layout: {inputs: ehxhzqzh, cases: 44, machine: mawc, ulps: [3.1, 12], wrong NaN: [medium/landmarks 11, medium/log_uniform 2, medium/random_bits 1, medium/specials 85, scalar/specials 31, small/log_uniform 3, small/specials 200]}
  spence float32 vmap: {inputs: tzajrviw, cases: 44, machine: mawc, ulps: [3.1, 13], wrong NaN: [edge/one_special 1, large/one_special 1, medium/breakpoints 95, medium/landmarks 29, medium/log_uniform 5, medium/random_bits 2, medium/specials 148, scalar/one_special 1, small/specials 16]}
  spence float64 jit: {inputs: zitfybbt, cases: 44, machine: mawc, ulps: [1.5, 16], wrong NaN: [large/one_special 1, medium/landmarks 26, medium/log_uniform 2, medium/one_special 1, medium/specials 199, scalar/one_special 1, small/specials 7]}
  sph_harm_y float32 const: {inputs: ejucxhuw, cases: 44, machine: mawc, ulps: [5.3, 7800], inaccurate: [medium/breakpoints 6 6.1e4, medium/landmarks 14 6.1e4, medium/large_mean 36 6.1e4, medium/log_uniform 27 6.1e4, medium/moderate_magnitudes 25 6.2e4, medium/one_special 1 1, medium/ramp 1 2.8, medium/random_bits 30 6.1e4, medium/sparse 1 1.5]}
  sph_harm_y float32 donate: {inputs: vwbrqwlj, cases: 44, skipped: [all]}
  sph_harm_y float32 eager: {inputs: ioefayzo, cases: 44, machine: mawc, ulps: [2.1, 1.3e4], inaccurate: [edge/one_special 1 4.8, edge/ordinary 10 66, long/one_special 1 2200, long/ordinary 13 4800, small/log_uniform 1 1.9e4, tile/ordinary 2 56]}
  sph_harm_y float32 grad: {inputs: hujkgyup, cases: 44, elements: 1852, machine: xbpv, ulps: [0, 4300], wrong NaN: [edge/small_integers 2, large/small_integers 14, long/small_integers 16, scalar/one_special 1, small/log_uniform 4, small/one_special 1, small/specials 4], inaccurate: [large/one_special 8 40]}
  sph_harm_y float32 grad+vmap: {inputs: qqulvxuu, cases: 44, elements: 6310, machine: xbpv, ulps: [0, 52], wrong NaN: [edge/small_integers 6, large/one_special 1, large/small_integers 42, scalar/one_special 1, scalar/small_integers 4, scalar/specials 6, small/log_uniform 7, small/one_special 1, small/specials 6], wrong infinity: [edge/one_special 1], inaccurate: [large/one_special 18 460, long/one_special 4 39, long/ordinary 8 98, scalar/ordinary 1 1.4]}
  sph_harm_y float32 jit: {inputs: nnqjbumn, cases: 45, machine: mawc, witnesses: [hpmpb], ulps: [2.1, 980], inaccurate: [long/ordinary 1 2.2, medium/breakpoints 8 2.1e4, medium/halves 2 6.5, medium/log_uniform 8 1.9e4, medium/moderate_magnitudes 36 2e4, medium/one_magnitude 36 100, medium/one_sign 1 23, medium/one_special 1 11, medium/ordinary 1 2.5, medium/ramp 2 1.6, medium/random_bits 9 1.9e4, medium/specials 7 1.9e4, medium/whole_domain 1 12, tile/ordinary 14 120, witness-hpmpb 1 1400]}
  sph_harm_y float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  sph_harm_y float32 vmap: {inputs: ccuzwqai, cases: 44, machine: mawc, ulps: [1.3, 12], inaccurate: [edge/one_special 7 180, edge/ordinary 6 140, large/one_special 16 670, medium/before_overflow 3 1400, medium/breakpoints 39 6.1e4, medium/dense_sweep 4 4400, medium/landmarks 160 6.1e4, medium/log_uniform 351 6.1e4, medium/moderate_magnitudes 353 6.2e4, medium/one_special 4 6.3, medium/ordinary 13 240, medium/ramp 4 300, medium/random_bits 363 6.1e4, medium/sparse 1 5.8, medium/specials 48 5.9e4, medium/whole_domain 3 21, tile/ordinary 70 1700]}
  sph_harm_y float64 jit: {inputs: uphysobu, cases: 44, elements: 1864, machine: mawc, ulps: [0, 150], inaccurate: [large/one_special 1 1.4, long/one_sign 2 1.2, long/ordinary 1 25, many_axes/ordinary 1 8.1, scalar/ordinary 1 1.2, small/log_uniform 3 1.9e13, small/one_special 1 180, small/specials 1 1.8e13, tile/ordinary 17 1.9e5]}
  split bfloat16 jit: {inputs: qcwdaams, cases: 44, ulps: [0, 0]}
  split bool jit: {inputs: jaqnjawj, cases: 33}
  split complex128 jit: {inputs: uloezcnv, cases: 44, ulps: [0, 0]}
  split complex64 jit: {inputs: rbcqqscq, cases: 44, ulps: [0, 0]}
  split float16 jit: {inputs: uwfspacp, cases: 44, ulps: [0, 0]}
  split float32 const: {inputs: xxlcjoyr, cases: 44, ulps: [0, 0]}
  split float32 donate: {inputs: mvgxjbts, cases: 44, ulps: [0, 0], skipped: [large, long, many_axes, small, tile]}
  split float32 eager: {inputs: mcmdpifs, cases: 44, ulps: [0, 0]}
  split float32 grad: {inputs: hkjxwxkl, cases: 44, ulps: [0, 0]}
  split float32 grad+vmap: {inputs: jwjgddnm, cases: 44, ulps: [0, 0]}
  split float32 jit: {inputs: wcjvywxh, cases: 44, ulps: [0, 0]}
  split float32 layout: {inputs: bydikqht, cases: 44, ulps: [0, 0]}
  split float32 vmap: {inputs: mmdvrdmt, cases: 44, ulps: [0, 0]}
  split float64 jit: {inputs: qvagqtsa, cases: 44, ulps: [0, 0]}
  split float8_e4m3fn jit: {inputs: icamppzy, cases: 44, ulps: [0, 0]}
  split float8_e5m2 jit: {inputs: xflcwsmy, cases: 44, ulps: [0, 0]}
  split int16 jit: {inputs: qxuydkjd, cases: 33}
  split int32 jit: {inputs: ytcltxed, cases: 33}
  split int64 jit: {inputs: ojqhtlfi, cases: 33}
  split int8 jit: {inputs: ewgcktxt, cases: 33}
  split uint16 jit: {inputs: endkxtub, cases: 33}
  split uint32 jit: {inputs: oqxizjfe, cases: 33}
  split uint64 jit: {inputs: rlruenme, cases: 33}
  split uint8 jit: {inputs: glssjwhm, cases: 33}
  sqrt bfloat16 jit: {inputs: snokngce, cases: 44, ulps: [0, 0]}
  sqrt complex128 jit: {inputs: cipikzhf, cases: 44, machine: mawc, ulps: [1.1, 2], inaccurate: [small/specials 5 7.2e13, tile/ordinary 3 7.2e13]}
  sqrt complex64 jit: {inputs: kgeunvsf, cases: 44, machine: mawc, ulps: [1.1, 2], inaccurate: [medium/halves 78 1.3e5, medium/specials 41 1.3e5]}
  sqrt float16 jit: {inputs: pebhquss, cases: 44, ulps: [0, 0]}
  sqrt float32 const: {inputs: cefhguvr, cases: 45, ulps: [0, 0]}
  sqrt float32 donate: {inputs: rdruzqfk, cases: 45, ulps: [0, 0]}
  sqrt float32 eager: {inputs: ddavmmaq, cases: 45, ulps: [0, 0]}
  sqrt float32 grad: {inputs: vwfjlhph, cases: 45, ulps: [1.1, 2.3]}
  sqrt float32 grad+vmap: {inputs: dzevojxc, cases: 45, ulps: [1.4, 2.6]}
  sqrt float32 hessian: {inputs: baoklhnp, cases: 45, elements: 8017, ulps: [2.6, 4.3], excused: [medium/log_uniform 16, medium/random_bits 8, small/log_uniform 1]}
  sqrt float32 jit: {inputs: mxroriwj, cases: 45, ulps: [0, 0]}
  sqrt float32 layout: {inputs: mbimpvgi, cases: 44, ulps: [0, 0]}
  sqrt float32 vmap: {inputs: ptvsmryb, cases: 45, ulps: [0, 0]}
  sqrt float64 jit: {inputs: tnplpwzu, cases: 44, ulps: [0, 0.5]}
  sqrtm float32 grad: {inputs: ytvmorlu, imports: blembmie, cases: 42, elements: 0, unsupported: [all]}
  sqrtm float32 jit: {inputs: ntwcvzmc, cases: 41, ulps: [13, 54]}
  square bfloat16 jit: {inputs: nnqgutxp, cases: 44, ulps: [0, 0]}
  square complex128 jit: {inputs: zhdjhroi, cases: 44, ulps: [0.63, 1.5]}
  square complex64 jit: {inputs: yqyqgscw, cases: 44, ulps: [0.79, 1.5]}
  square float16 jit: {inputs: krfowsgm, cases: 44, ulps: [0, 0]}
  square float32 const: {inputs: bzlfeovj, cases: 45, ulps: [0, 0]}
  square float32 donate: {inputs: nfxiyxps, cases: 45, ulps: [0, 0]}
  square float32 eager: {inputs: isqxcagl, cases: 45, ulps: [0, 0]}
  square float32 grad: {inputs: rcwfjegu, cases: 45, ulps: [0, 2]}
  square float32 grad+vmap: {inputs: fldjksmr, cases: 45, ulps: [0, 2]}
  square float32 jit: {inputs: rnborvns, cases: 45, ulps: [0, 0]}
  square float32 layout: {inputs: prbubsmt, cases: 44, ulps: [0, 0]}
  square float32 vmap: {inputs: comrxhrk, cases: 45, ulps: [0, 0]}
  square float64 jit: {inputs: nfvhzygb, cases: 44, ulps: [0, 0]}
  square float8_e4m3fn jit: {inputs: qntfzpii, cases: 44, ulps: [0, 0]}
  square float8_e5m2 jit: {inputs: swfxlrbs, cases: 44, ulps: [0, 0]}
  square int16 jit: {inputs: hmfclvtn, cases: 33}
  square int32 jit: {inputs: jzsoneyn, cases: 33}
  square int64 jit: {inputs: ndvoosad, cases: 33}
  square int8 jit: {inputs: ralblkdw, cases: 33}
  square uint16 jit: {inputs: nwnzwdhi, cases: 33}
  square uint32 jit: {inputs: pmwcljwx, cases: 33}
  square uint64 jit: {inputs: ywypetuj, cases: 33}
  square uint8 jit: {inputs: pslyfqix, cases: 33}
  squared_difference bfloat16 jit: {inputs: seyaatmc, cases: 44, ulps: [1.4, 1.9]}
  squared_difference float16 jit: {inputs: dnxeqrqi, cases: 44, ulps: [1.4, 1.9]}
  squared_difference float32 const: {inputs: ugcfpnvv, cases: 44, ulps: [1.4, 1.9]}
  squared_difference float32 donate: {inputs: cltgezcv, cases: 44, ulps: [0.8, 1.9]}
  squared_difference float32 eager: {inputs: wgjakcea, cases: 44, ulps: [1.1, 1.9]}
  squared_difference float32 grad: {inputs: ccplmbgk, cases: 44, ulps: [0, 6.2]}
  squared_difference float32 grad+vmap: {inputs: dkkluoai, cases: 44, ulps: [0.27, 39]}
  squared_difference float32 jit: {inputs: zyrwyzbw, cases: 44, ulps: [1.3, 1.9]}
  squared_difference float32 layout: {inputs: ggpvidrr, cases: 44, ulps: [1.4, 1.9]}
  squared_difference float32 vmap: {inputs: nkqlqjnm, cases: 44, ulps: [1.2, 1.9]}
  squared_difference float64 jit: {inputs: oapcqtxh, cases: 44, ulps: [1.5, 1.9]}
  squared_difference int16 jit: {inputs: afhtdytm, cases: 33}
  squared_difference int32 jit: {inputs: wppmlzty, cases: 33}
  squared_difference int64 jit: {inputs: zrukzxmk, cases: 33}
  squared_difference int8 jit: {inputs: dfwcvzug, cases: 33}
  squared_difference uint16 jit: {inputs: oxlfvwpk, cases: 33}
  squared_difference uint32 jit: {inputs: ivqvmqbs, cases: 33}
  squared_difference uint64 jit: {inputs: bvykdfxl, cases: 33}
  squared_difference uint8 jit: {inputs: ppcyfefe, cases: 33}
  squared_distance bfloat16 jit: {inputs: pqeiftby, cases: 44, ulps: [0, 1.1]}
  squared_distance float16 jit: {inputs: xckekude, cases: 44, ulps: [0, 1.5]}
  squared_distance float32 const: {inputs: mcavuuto, cases: 44, ulps: [0.63, 2.5]}
  squared_distance float32 donate: {inputs: pqnhgvvs, cases: 44, ulps: [0.62, 1.7], skipped: [edge, empty, large, many_axes, small, tile]}
  squared_distance float32 eager: {inputs: rtjsqqcr, cases: 44, ulps: [0, 8.9]}
  squared_distance float32 grad: {inputs: hgbrgqva, cases: 44, ulps: [0.39, 11]}
  squared_distance float32 grad+vmap: {inputs: jfsuyagf, cases: 44, ulps: [0.55, 33]}
  squared_distance float32 jit: {inputs: uwneonkj, cases: 44, ulps: [0.23, 3.6]}
  squared_distance float32 layout: {inputs: jlgxksvv, cases: 44, ulps: [0.72, 2.7]}
  squared_distance float32 vmap: {inputs: kclvuasi, cases: 44, ulps: [0.87, 5.7]}
  squared_distance float64 jit: {inputs: gtefxwvp, cases: 44, ulps: [0.63, 8.7]}
  squared_distance int16 jit: {inputs: gflvyiir, cases: 33}
  squared_distance int32 jit: {inputs: ulrhcuug, cases: 33}
  squared_distance int64 jit: {inputs: ozxwynpd, cases: 33}
  squared_distance int8 jit: {inputs: pfppinyk, cases: 33}
  squared_distance uint16 jit: {inputs: zaeacelu, cases: 33}
  squared_distance uint32 jit: {inputs: ytqfwppu, cases: 33}
  squared_distance uint64 jit: {inputs: lwrscfml, cases: 33}
  squared_distance uint8 jit: {inputs: cbxdugay, cases: 33}
  squareplus bfloat16 jit: {inputs: cgkvgpke, cases: 44, ulps: [1.9, 11]}
  squareplus float16 jit: {inputs: rijpninu, cases: 44, ulps: [2.1, 42]}
  squareplus float32 const: {inputs: yenesdpq, cases: 44, ulps: [0, 2900]}
  squareplus float32 donate: {inputs: aynmropc, cases: 44, ulps: [0, 710]}
  squareplus float32 eager: {inputs: sjeqtand, cases: 44, ulps: [2, 1.3e4]}
  squareplus float32 grad: {inputs: ntwnheka, cases: 44, ulps: [1, 1200]}
  squareplus float32 grad+vmap: {inputs: qtuecowj, cases: 44, ulps: [1.4, 1.5e4]}
  squareplus float32 jit: {inputs: sjgnfjlv, cases: 44, ulps: [0, 38]}
  squareplus float32 layout: {inputs: dbaltvvm, cases: 44, ulps: [3.1, 1.2e4]}
  squareplus float32 vmap: {inputs: vpzotcio, cases: 44, ulps: [1.2, 1.2e4]}
  squareplus float64 jit: {inputs: lhujxxrb, cases: 44, ulps: [0, 1.3e6]}
  squeeze bfloat16 jit: {inputs: bxlnurrh, cases: 38, ulps: [0, 0]}
  squeeze bool jit: {inputs: fbwaescc, cases: 25}
  squeeze complex128 jit: {inputs: gphjuvcb, cases: 35, ulps: [0, 0]}
  squeeze complex64 jit: {inputs: oishfweb, cases: 44, ulps: [0, 0]}
  squeeze float16 jit: {inputs: raijjvzk, cases: 42, ulps: [0, 0]}
  squeeze float32 const: {inputs: nekdmapc, cases: 37, ulps: [0, 0]}
  squeeze float32 donate: {inputs: rmmqgprz, cases: 36, skipped: [all]}
  squeeze float32 eager: {inputs: agslkstp, cases: 37, ulps: [0, 0]}
  squeeze float32 grad: {inputs: djpqvvnq, cases: 38, ulps: [0, 0]}
  squeeze float32 grad+vmap: {inputs: ovtzxzwb, cases: 42, ulps: [0, 0]}
  squeeze float32 jit: {inputs: iqosijae, cases: 42, ulps: [0, 0]}
  squeeze float32 layout: {inputs: gdkezsde, cases: 44, ulps: [0, 0]}
  squeeze float32 vmap: {inputs: ttlftekg, cases: 44, ulps: [0, 0]}
  squeeze float64 jit: {inputs: zwhskudx, cases: 41, ulps: [0, 0]}
  squeeze float8_e4m3fn jit: {inputs: eiohrbzo, cases: 40, ulps: [0, 0]}
  squeeze float8_e5m2 jit: {inputs: mopcfjqo, cases: 33, ulps: [0, 0]}
  squeeze int16 jit: {inputs: pfarucir, cases: 31}
  squeeze int32 jit: {inputs: onctatef, cases: 23}
  squeeze int64 jit: {inputs: zmoxxxgm, cases: 27}
  squeeze int8 jit: {inputs: ecenvxut, cases: 33}
  squeeze uint16 jit: {inputs: qreprgsa, cases: 33}
  squeeze uint32 jit: {inputs: jttoyuna, cases: 19}
  squeeze uint64 jit: {inputs: rryacxxr, cases: 25}
  squeeze uint8 jit: {inputs: hfcfvrhy, cases: 25}
  squeeze_axes float32 grad: {inputs: bryruwtv, cases: 44, ulps: [0, 0]}
  squeeze_axes float32 jit: {inputs: bmcspuuk, cases: 42, ulps: [0, 0]}
  stack bfloat16 jit: {inputs: nflhtcpf, cases: 44, ulps: [0, 0]}
  stack bool jit: {inputs: hnllwslx, cases: 33}
  stack complex128 jit: {inputs: ysvlmoen, cases: 44, ulps: [0, 0]}
  stack complex64 jit: {inputs: zwiahrrx, cases: 44, ulps: [0, 0]}
  stack float16 jit: {inputs: mgmfcqug, cases: 44, ulps: [0, 0]}
  stack float32 const: {inputs: gweqgqmk, cases: 44, ulps: [0, 0]}
  stack float32 donate: {inputs: atvohoye, cases: 44, skipped: [all]}
  stack float32 eager: {inputs: vqpzukpw, cases: 44, ulps: [0, 0]}
  stack float32 grad: {inputs: dzbfhsmg, cases: 44, ulps: [0, 0.75]}
  stack float32 grad+vmap: {inputs: kuteogsn, cases: 44, ulps: [0, 0.38]}
  stack float32 jit: {inputs: hzkqpikb, cases: 44, ulps: [0, 0]}
  stack float32 layout: {inputs: msnzjkqw, cases: 44, ulps: [0, 0]}
  stack float32 vmap: {inputs: cbazhgml, cases: 44, ulps: [0, 0]}
  stack float64 jit: {inputs: cdztzqhb, cases: 44, ulps: [0, 0]}
  stack float8_e4m3fn jit: {inputs: doucamvq, cases: 44, ulps: [0, 0]}
  stack float8_e5m2 jit: {inputs: lgcxuais, cases: 44, ulps: [0, 0]}
  stack int16 jit: {inputs: txyyntnl, cases: 33}
  stack int32 jit: {inputs: uwhfmqlk, cases: 33}
  stack int64 jit: {inputs: gtykoxaz, cases: 33}
  stack int8 jit: {inputs: uzunbauc, cases: 33}
  stack uint16 jit: {inputs: fboifuxd, cases: 33}
  stack uint32 jit: {inputs: jaearvjk, cases: 33}
  stack uint64 jit: {inputs: xdcjhmuo, cases: 33}
  stack uint8 jit: {inputs: rwwdrjxk, cases: 33}
  stage bfloat16 jit: {inputs: yjhgohdw, cases: 44, ulps: [0, 0]}
  stage bool jit: {inputs: mgvuvsgw, cases: 33}
  stage complex128 jit: {inputs: uelyuuqr, cases: 44, ulps: [0, 0]}
  stage complex64 jit: {inputs: cgiorpii, cases: 44, ulps: [0, 0]}
  stage float16 jit: {inputs: svusiugx, cases: 44, ulps: [0, 0]}
  stage float32 const: {inputs: lvrvcfnk, cases: 44, ulps: [0, 0]}
  stage float32 donate: {inputs: zzcqdgwg, cases: 44, ulps: [0, 0]}
  stage float32 eager: {inputs: ucdkbspt, cases: 44, ulps: [0, 0]}
  stage float32 grad: {inputs: vefmtdre, cases: 44, ulps: [0, 0]}
  stage float32 grad+vmap: {inputs: sysupxbn, cases: 44, ulps: [0, 0]}
  stage float32 jit: {inputs: iqbjgbza, cases: 44, ulps: [0, 0]}
  stage float32 layout: {inputs: efsyyijc, cases: 44, ulps: [0, 0]}
  stage float32 vmap: {inputs: mhaxzylu, cases: 44, ulps: [0, 0]}
  stage float64 jit: {inputs: pymwrtmr, cases: 44, ulps: [0, 0]}
  stage float8_e4m3fn jit: {inputs: zymoedpn, cases: 44, ulps: [0, 0]}
  stage float8_e5m2 jit: {inputs: vsdbvxom, cases: 44, ulps: [0, 0]}
  stage int16 jit: {inputs: sgqtysny, cases: 33}
  stage int32 jit: {inputs: bziyjvrv, cases: 33}
  stage int64 jit: {inputs: vlqvrgku, cases: 33}
  stage int8 jit: {inputs: oohtruhx, cases: 33}
  stage uint16 jit: {inputs: fqwjtxdy, cases: 33}
  stage uint32 jit: {inputs: yjoqzmpm, cases: 33}
  stage uint64 jit: {inputs: irpxkcxg, cases: 31}
  stage uint8 jit: {inputs: bkrhpfmr, cases: 33}
  standardize bfloat16 jit: {inputs: kdegmdtg, cases: 44, ulps: [0.74, 36]}
  standardize float16 jit: {inputs: oprkxgud, cases: 44, ulps: [1, 85]}
  standardize float32 const: {inputs: kwhqgoij, cases: 44, ulps: [1.3, 5.6e4]}
  standardize float32 donate: {inputs: oprcaykr, cases: 44, ulps: [1, 1400]}
  standardize float32 eager: {inputs: fdjvggoq, cases: 44, ulps: [0.72, 1500]}
  standardize float32 grad: {inputs: kncwttez, cases: 44, ulps: [1, 45]}
  standardize float32 grad+vmap: {inputs: jhrlqkoj, cases: 44, ulps: [1.1, 5000]}
  standardize float32 jit: {inputs: muclakuf, cases: 44, ulps: [1.1, 5.6e4]}
  standardize float32 layout: {inputs: rlmiuikw, cases: 44, ulps: [1.6, 9800]}
  standardize float32 vmap: {inputs: rlqytvue, cases: 44, ulps: [1.2, 3.9e4]}
  standardize float64 jit: {inputs: lhofykza, cases: 44, ulps: [1.1, 2.3e8]}
  stft float32 grad: {inputs: qwatfcte, cases: 44, ulps: [0.62, 1.8]}
  stft float32 jit: {inputs: bvcfteno, cases: 44, ulps: [1.6, 3.3]}
  stop_gradient bfloat16 jit: {inputs: fmxovosi, cases: 44, ulps: [0, 0]}
  stop_gradient complex128 jit: {inputs: gryvapqe, cases: 44, ulps: [0, 0]}
  stop_gradient complex64 jit: {inputs: pvfubmbc, cases: 44, ulps: [0, 0]}
  stop_gradient float16 jit: {inputs: rwfdhvfv, cases: 44, ulps: [0, 0]}
  stop_gradient float32 const: {inputs: iquhbdbt, cases: 44, ulps: [0, 0]}
  stop_gradient float32 donate: {inputs: yrltgiyy, cases: 44, ulps: [0, 0]}
  stop_gradient float32 eager: {inputs: ogdpdzvt, cases: 44, ulps: [0, 0]}
  stop_gradient float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  stop_gradient float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  stop_gradient float32 jit: {inputs: kdqernjw, cases: 44, ulps: [0, 0]}
  stop_gradient float32 layout: {inputs: supaxsjc, cases: 44, ulps: [0, 0]}
  stop_gradient float32 vmap: {inputs: gigxmvyh, cases: 44, ulps: [0, 0]}
  stop_gradient float64 jit: {inputs: snibtltv, cases: 44, ulps: [0, 0]}
  stop_gradient float8_e4m3fn jit: {inputs: xehgjolw, cases: 44, ulps: [0, 0]}
  stop_gradient float8_e5m2 jit: {inputs: ylfimprx, cases: 44, ulps: [0, 0]}
  subtract bfloat16 jit: {inputs: kimollmz, cases: 44, ulps: [0, 0]}
  subtract complex128 jit: {inputs: uzsqnjyw, cases: 44, ulps: [0, 0]}
  subtract complex64 jit: {inputs: rkaytcwu, cases: 44, ulps: [0, 0]}
  subtract float16 jit: {inputs: cggmikmp, cases: 44, ulps: [0, 0]}
  subtract float32 const: {inputs: upznoshq, cases: 45, ulps: [0, 0]}
  subtract float32 donate: {inputs: ygpjojjd, cases: 45, ulps: [0, 0], skipped: [example1]}
  subtract float32 eager: {inputs: ldeyghas, cases: 45, ulps: [0, 0]}
  subtract float32 grad: {inputs: qetxopes, cases: 45, ulps: [0, 0.75]}
  subtract float32 grad+vmap: {inputs: avdpliuv, cases: 45, ulps: [0, 1]}
  subtract float32 jit: {inputs: kqqhodvw, cases: 45, ulps: [0, 0]}
  subtract float32 layout: {inputs: cgojwyab, cases: 44, ulps: [0, 0]}
  subtract float32 vmap: {inputs: uqjdatuy, cases: 45, ulps: [0, 0]}
  subtract float64 jit: {inputs: bizksvgh, cases: 44, ulps: [0, 0]}
  subtract float8_e4m3fn jit: {inputs: yfevrqab, cases: 44, ulps: [0, 0]}
  subtract float8_e5m2 jit: {inputs: rkfktbkd, cases: 44, ulps: [0, 0]}
  subtract int16 jit: {inputs: pkipntbg, cases: 33}
  subtract int32 jit: {inputs: mhfzgyoa, cases: 33}
  subtract int64 jit: {inputs: lvpfnrzc, cases: 33}
  subtract int8 jit: {inputs: tvhpaajh, cases: 33}
  subtract uint16 jit: {inputs: cwverryv, cases: 33}
  subtract uint32 jit: {inputs: ugukldrg, cases: 33}
  subtract uint64 jit: {inputs: kuivdhgm, cases: 33}
  subtract uint8 jit: {inputs: bgovnaeb, cases: 33}
  sum_of_products bfloat16 jit: {inputs: jbgsuwlz, cases: 44, ulps: [0, 0]}
  sum_of_products complex128 jit: {inputs: toqmjenu, cases: 44, ulps: [0, 18]}
  sum_of_products complex64 jit: {inputs: yhhcbtsx, cases: 44, ulps: [0.94, 3.6]}
  sum_of_products float16 jit: {inputs: ojnirwgg, cases: 44, ulps: [0, 0.99]}
  sum_of_products float32 const: {inputs: ixvzhraf, cases: 44, ulps: [0.19, 5.8]}
  sum_of_products float32 donate: {inputs: lyvpczgi, cases: 44, ulps: [0, 0], skipped: [edge, empty, long, many_axes, medium, small, tile]}
  sum_of_products float32 eager: {inputs: srrkketp, cases: 44, ulps: [0, 8]}
  sum_of_products float32 grad: {inputs: ecwavuti, cases: 44, ulps: [0, 9.5]}
  sum_of_products float32 grad+vmap: {inputs: rspzcuyo, cases: 44, ulps: [0, 2.5]}
  sum_of_products float32 jit: {inputs: bmheeytf, cases: 44, ulps: [0, 21]}
  sum_of_products float32 layout: {inputs: xtjjvcst, cases: 44, ulps: [0, 15]}
  sum_of_products float32 vmap: {inputs: ukiqdgmu, cases: 44, ulps: [1, 32]}
  sum_of_products float64 jit: {inputs: cjmfbnyq, cases: 44, ulps: [0, 68]}
  sum_of_products int16 jit: {inputs: aiqonpdk, cases: 33}
  sum_of_products int32 jit: {inputs: uxbpvehu, cases: 33}
  sum_of_products int64 jit: {inputs: vyeuteyk, cases: 33}
  sum_of_products int8 jit: {inputs: keketvkl, cases: 33}
  sum_of_products uint16 jit: {inputs: dnptlspt, cases: 33}
  sum_of_products uint32 jit: {inputs: absumcsm, cases: 33}
  sum_of_products uint64 jit: {inputs: mwcbmihq, cases: 33}
  sum_of_products uint8 jit: {inputs: ivjxrhvs, cases: 33}
  sum_of_transpose bfloat16 jit: {inputs: firbkdhl, cases: 44, ulps: [0, 0]}
  sum_of_transpose float16 jit: {inputs: ztchofcl, cases: 44, ulps: [0, 0]}
  sum_of_transpose float32 const: {inputs: vbikwlaa, cases: 44, ulps: [0, 0]}
  sum_of_transpose float32 donate: {inputs: ugwbvbhm, cases: 44, ulps: [0, 0], skipped: [edge, many_axes, medium, small, tile]}
  sum_of_transpose float32 eager: {inputs: kzeddzlb, cases: 44, ulps: [0, 33]}
  sum_of_transpose float32 grad: {inputs: mlziqowb, cases: 44, ulps: [0, 80]}
  sum_of_transpose float32 grad+vmap: {inputs: ypehfuvu, cases: 44, ulps: [0, 2.3]}
  sum_of_transpose float32 jit: {inputs: ngnsvius, cases: 44, ulps: [0, 1500]}
  sum_of_transpose float32 layout: {inputs: udbrdhsa, cases: 44, ulps: [0.38, 4.6]}
  sum_of_transpose float32 vmap: {inputs: cmobrnlf, cases: 44, ulps: [0.21, 30]}
  sum_of_transpose float64 jit: {inputs: tuthjgez, cases: 44, ulps: [0, 9.8]}
  sum_of_transpose int16 jit: {inputs: igpucety, cases: 33}
  sum_of_transpose int32 jit: {inputs: bnglecgc, cases: 33}
  sum_of_transpose int64 jit: {inputs: ujpvtjkc, cases: 33}
  sum_of_transpose int8 jit: {inputs: rsnoriwt, cases: 33}
  sum_of_transpose uint16 jit: {inputs: uefogcut, cases: 33}
  sum_of_transpose uint32 jit: {inputs: dwqwkytc, cases: 33}
  sum_of_transpose uint64 jit: {inputs: hffpmqwa, cases: 33}
  sum_of_transpose uint8 jit: {inputs: hcpgvqxp, cases: 33}
  svd complex128 jit: {inputs: buwkrljp, cases: 44, ulps: [0, 16]}
  svd complex64 jit: {inputs: guzdwncj, cases: 44, ulps: [7.4, 51]}
  svd float32 const: {inputs: eynvbfdw, cases: 44, ulps: [5.8, 28]}
  svd float32 donate: {inputs: ccbshehr, cases: 44, ulps: [0.99, 22], skipped: [edge, medium]}
  svd float32 eager: {inputs: qqolnnti, cases: 44, ulps: [7.1, 35]}
  svd float32 grad: {inputs: cxrmngut, cases: 44, skipped: [all]}
  svd float32 grad+vmap: {inputs: xfnvdmei, cases: 44, skipped: [all]}
  svd float32 jit: {inputs: tslplzmj, cases: 44, ulps: [6.1, 31]}
  svd float32 layout: {inputs: iolwkhke, cases: 44, ulps: [6.8, 26]}
  svd float32 vmap: {inputs: iwujpjom, cases: 44, ulps: [9.5, 36]}
  svd float64 jit: {inputs: xnljtsjh, cases: 44, ulps: [0, 2.5]}
  swapaxes float32 grad: {inputs: vqurxpjj, cases: 44, ulps: [0, 0]}
  swapaxes float32 jit: {inputs: exycceaf, cases: 44, ulps: [0, 0]}
  switch bfloat16 jit: {inputs: gorvsjve, cases: 44, ulps: [0, 0]}
  switch complex128 jit: {inputs: xslymtti, cases: 44, ulps: [0, 0.85]}
  switch complex64 jit: {inputs: uijenxez, cases: 44, ulps: [0, 0]}
  switch float16 jit: {inputs: cosgkktf, cases: 44, ulps: [0, 0]}
  switch float32 const: {inputs: rgotquco, cases: 44, ulps: [0, 0]}
  switch float32 donate: {inputs: nonbxomr, cases: 44, ulps: [0, 0]}
  switch float32 eager: {inputs: fwneikbk, cases: 44, ulps: [0, 0]}
  switch float32 grad: {inputs: tdcogjkq, cases: 44, ulps: [0, 0]}
  switch float32 grad+vmap: {inputs: eubmfkjq, cases: 44, ulps: [0, 0.38]}
  switch float32 jit: {inputs: yqcgpmek, cases: 44, ulps: [0, 0]}
  switch float32 layout: {inputs: gpcgvoxx, cases: 44, ulps: [0, 0]}
  switch float32 vmap: {inputs: izsmyxsv, cases: 44, ulps: [0, 0]}
  switch float64 jit: {inputs: crjjytck, cases: 44, ulps: [0, 0]}
  switch int16 jit: {inputs: awreedvp, cases: 33}
  switch int32 jit: {inputs: ktkynfjk, cases: 33}
  switch int64 jit: {inputs: vjensgop, cases: 33}
  switch int8 jit: {inputs: bmzwjlgt, cases: 33}
  switch uint16 jit: {inputs: jeafkemq, cases: 33}
  switch uint32 jit: {inputs: pktptimb, cases: 33}
  switch uint64 jit: {inputs: huyindno, cases: 33}
  switch uint8 jit: {inputs: tgtfsjjv, cases: 33}
  switch_by_any_integer int16 jit: {inputs: homebnwk, cases: 33}
  switch_by_any_integer int32 jit: {inputs: cbjvdoaj, cases: 33}
  switch_by_any_integer int64 jit: {inputs: omagjogo, cases: 33, machine: mawc, wrong value: [edge/uniform 51 1, long/one_different 908 4.3e9, long/small 908 1, medium/limits 2074 4.3e9, medium/uniform 2074 1, scalar/limits 1 1, scalar/one_different 1 4.3e9, small/limits 63 4.3e9, small/ties 63 1, small/uniform 63 1, tile/uniform 129 1]}
  switch_by_any_integer int8 jit: {inputs: mewaptzf, cases: 33}
  switch_by_any_integer uint16 jit: {inputs: zinvtjlj, cases: 33}
  switch_by_any_integer uint32 jit: {inputs: qxvawhpo, cases: 33, machine: mawc, wrong value: [edge/one_different 96 1, long/uniform 2118 1, many_axes/uniform 48 1, scalar/limits 1 1, small/one_different 168 1, small/uniform 168 1]}
  switch_by_any_integer uint64 jit: {inputs: ijwpgfms, cases: 33, machine: mawc, wrong value: [edge/uniform 64 1, large/one_different 102579 1, long/uniform 1590 1, medium/one_different 1185 1, medium/ties 1185 1, scalar/limits 1 1, scalar/uniform 1 1, tile/small 16641 1]}
  switch_by_any_integer uint8 jit: {inputs: xdvcoihm, cases: 31}
  t_logpdf float32 grad: {inputs: ajuqcthm, cases: 44, ulps: [8.6, 1700]}
  t_logpdf float32 jit: {inputs: esatmbdk, cases: 44, machine: mawc, ulps: [4.4, 2400], inaccurate: [medium/ordinary 75 2.1, medium/whole_domain 1 1, small/log_uniform 1 2.6, small/specials 1 1.1]}
  t_pdf float32 grad: {inputs: zkleekuj, cases: 44, ulps: [24, 1900]}
  t_pdf float32 jit: {inputs: dbkifycp, cases: 44, ulps: [23, 3100]}
  take bfloat16 jit: {inputs: fahdipwh, cases: 44, ulps: [0, 0]}
  take bool jit: {inputs: jlgawopu, cases: 33}
  take complex128 jit: {inputs: vpcryqwi, cases: 44, ulps: [0, 0]}
  take complex64 jit: {inputs: xgzzqput, cases: 44, ulps: [0, 0]}
  take float16 jit: {inputs: pfppipeq, cases: 44, ulps: [0, 0]}
  take float32 const: {inputs: ivrxzqbl, cases: 45, ulps: [0, 0]}
  take float32 donate: {inputs: kvrxgjvu, cases: 45, skipped: [all]}
  take float32 eager: {inputs: geahfwxs, cases: 45, ulps: [0, 0]}
  take float32 grad: {inputs: dbzlctnv, cases: 45, ulps: [0, 4.3]}
  take float32 grad+vmap: {inputs: kagnkygt, cases: 45, ulps: [0, 33]}
  take float32 jit: {inputs: hetavwps, cases: 45, ulps: [0, 0]}
  take float32 layout: {inputs: hrrcnrov, cases: 44, ulps: [0, 0]}
  take float32 vmap: {inputs: cvazhyxd, cases: 45, ulps: [0, 0]}
  take float64 jit: {inputs: uskcalku, cases: 44, ulps: [0, 0]}
  take float8_e4m3fn jit: {inputs: stanetlw, cases: 44, ulps: [0, 0]}
  take float8_e5m2 jit: {inputs: tsqalejw, cases: 44, ulps: [0, 0]}
  take int16 jit: {inputs: fkafkdcy, cases: 33}
  take int32 jit: {inputs: cdlbljew, cases: 33}
  take int64 jit: {inputs: tzgjspcz, cases: 33}
  take int8 jit: {inputs: uvuskguf, cases: 33}
  take uint16 jit: {inputs: hnvptxae, cases: 33}
  take uint32 jit: {inputs: qeohxlfc, cases: 33}
  take uint64 jit: {inputs: zhamitau, cases: 33}
  take uint8 jit: {inputs: sdzczkuh, cases: 33}
  take_along_axis bfloat16 jit: {inputs: qrtcpcwz, cases: 44, ulps: [0, 0]}
  take_along_axis bool jit: {inputs: vvzqnonx, cases: 33}
  take_along_axis complex128 jit: {inputs: tsujyrcq, cases: 44, ulps: [0, 0]}
  take_along_axis complex64 jit: {inputs: vlvsijrd, cases: 44, ulps: [0, 0]}
  take_along_axis float16 jit: {inputs: noinurtl, cases: 44, ulps: [0, 0]}
  take_along_axis float32 const: {inputs: wfnrhwmb, cases: 44, ulps: [0, 0]}
  take_along_axis float32 donate: {inputs: hezyjmpe, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, medium, small, tile]}
  take_along_axis float32 eager: {inputs: dqfnesod, cases: 44, ulps: [0, 0]}
  take_along_axis float32 grad: {inputs: rrcqkctq, cases: 44, ulps: [0, 0.75]}
  take_along_axis float32 grad+vmap: {inputs: ngigptfv, cases: 44, ulps: [0, 22]}
  take_along_axis float32 jit: {inputs: gbulmtsc, cases: 44, ulps: [0, 0]}
  take_along_axis float32 layout: {inputs: beydwzyw, cases: 44, ulps: [0, 0]}
  take_along_axis float32 vmap: {inputs: zqtwbyaj, cases: 44, ulps: [0, 0]}
  take_along_axis float64 jit: {inputs: gylstkyf, cases: 44, ulps: [0, 0]}
  take_along_axis float8_e4m3fn jit: {inputs: uormnbpt, cases: 44, ulps: [0, 0]}
  take_along_axis float8_e5m2 jit: {inputs: coonogvk, cases: 44, ulps: [0, 0]}
  take_along_axis int16 jit: {inputs: imiexutj, cases: 33}
  take_along_axis int32 jit: {inputs: mhplbtew, cases: 33}
  take_along_axis int64 jit: {inputs: lsdismqp, cases: 33}
  take_along_axis int8 jit: {inputs: ypcbqnqu, cases: 33}
  take_along_axis uint16 jit: {inputs: fzkugmwy, cases: 33}
  take_along_axis uint32 jit: {inputs: irbjugkl, cases: 33}
  take_along_axis uint64 jit: {inputs: nvmfsrre, cases: 33}
  take_along_axis uint8 jit: {inputs: vcidzcwc, cases: 33}
  tan bfloat16 jit: {inputs: srfcwpjj, cases: 44, ulps: [0, 0]}
  tan complex128 jit: {inputs: rsxzxssd, cases: 44, ulps: [1.8, 9.7]}
  tan complex64 jit: {inputs: eugmonro, cases: 44, ulps: [1.5, 74]}
  tan float16 jit: {inputs: ijomcmci, cases: 44, ulps: [0, 0.5]}
  tan float32 const: {inputs: qncnqwgh, cases: 45, ulps: [0, 0]}
  tan float32 donate: {inputs: haubnldr, cases: 45, ulps: [0.57, 1.1]}
  tan float32 eager: {inputs: nybajshn, cases: 45, ulps: [0.57, 1.1]}
  tan float32 grad: {inputs: yiltvgmm, cases: 45, ulps: [1.4, 2.3]}
  tan float32 grad+vmap: {inputs: qykbpsoa, cases: 45, ulps: [1.6, 3]}
  tan float32 jit: {inputs: jmlsdqbt, cases: 45, ulps: [0.56, 0.93]}
  tan float32 layout: {inputs: whwfuxqc, cases: 44, ulps: [0.61, 0.93]}
  tan float32 vmap: {inputs: ptaqvpzt, cases: 45, ulps: [0.63, 1.1]}
  tan float64 jit: {inputs: zrmnjohi, cases: 44, ulps: [0, 0.53]}
  tanh bfloat16 jit: {inputs: wzyosgre, cases: 44, ulps: [0, 0]}
  tanh complex128 jit: {inputs: uwvayywn, cases: 44, machine: mawc, ulps: [2.1, 13], inaccurate: [medium/log_uniform 3 6100]}
  tanh complex64 jit: {inputs: qawbjmht, cases: 44, ulps: [2.3, 41]}
  tanh float16 jit: {inputs: rvljxvyb, cases: 44, ulps: [0, 0]}
  tanh float32 const: {inputs: qhxbaujt, cases: 46, ulps: [0, 0]}
  tanh float32 donate: {inputs: ckgscvrt, cases: 46, ulps: [2.6, 4.6]}
  tanh float32 eager: {inputs: wpolnmer, cases: 46, ulps: [2.1, 4.2]}
  tanh float32 grad: {inputs: laowsnhr, cases: 47, machine: mawc, witnesses: [rzjqo], ulps: [1.5, 560], inaccurate: [example2 6 2600, large/one_special 10485 3200, large/small_integers 47866 3200, long/one_sign 396 1100, long/one_special 1203 3200, many_axes/ramp 36 3200, medium/breakpoints 428 3200, medium/dense_sweep 3 1.2, medium/halves 574 3200, medium/landmarks 103 2800, medium/log_uniform 6 2900, medium/moderate_magnitudes 29 3100, medium/one_special 85 3100, medium/ramp 36 3200, medium/random_bits 7 2600, medium/ties 226 1300, medium/whole_domain 253 3100, scalar/small_integers 1 3200, small/log_uniform 4 2700, small/ties 280 2500, tile/ordinary 21069 3200, witness-rzjqo 1 3200]}
  tanh float32 grad+vmap: {inputs: waxealeb, cases: 46, machine: mawc, ulps: [1.6, 1600], inaccurate: [example2 18 2700, large/one_special 43862 3200, long/ordinary 1 1.2, many_axes/ordinary 27 2900, many_axes/ramp 36 3100, medium/breakpoints 11684 4100, medium/dense_sweep 9374 4000, medium/halves 2495 3200, medium/landmarks 2590 3200, medium/log_uniform 204 3100, medium/moderate_magnitudes 967 3200, medium/one_magnitude 3 1000, medium/one_sign 12216 3600, medium/ramp 36 3200, medium/random_bits 192 3200, medium/whole_domain 6451 4000, small/log_uniform 14 2900, small/one_special 939 3600, small/ties 1440 2.1, tile/ordinary 21304 3200, tile/small_integers 18969 3200]}
  tanh float32 hessian: {inputs: rzakxcft, cases: 47, elements: 21400, machine: mawc, witnesses: [rlnfa], ulps: [4.6, 1500], inaccurate: [edge/one_special 14 2900, edge/ordinary 13 2800, edge/small_integers 69 3700, example2 6 2500, large/one_special 79 3200, large/small_integers 419 3700, long/one_sign 66 1000, long/ordinary 206 3300, many_axes/ordinary 665 3700, many_axes/ramp 124 3700, medium/breakpoints 510 3800, medium/dense_sweep 279 3000, medium/landmarks 113 3300, medium/large_mean 70 2900, medium/log_uniform 6 1500, medium/moderate_magnitudes 42 3200, medium/one_magnitude 244 2900, medium/one_special 65 3000, medium/ordinary 252 3000, medium/ramp 98 3400, medium/random_bits 75 2900, medium/small_integers 264 3000, medium/sparse 88 2900, medium/whole_domain 260 3000, small/log_uniform 10 2900, small/ordinary 78 3700, witness-rlnfa 1 2700]}
  tanh float32 jit: {inputs: seeiqmfv, cases: 46, ulps: [2.3, 3.9]}
  tanh float32 layout: {inputs: ovdhnijh, cases: 44, ulps: [2.5, 4.2]}
  tanh float32 vmap: {inputs: zakqrpah, cases: 46, ulps: [2.5, 4]}
  tanh float64 jit: {inputs: ppvnobhh, cases: 44, ulps: [2.2, 8]}
  tanh_grad bfloat16 jit: {inputs: pqteckta, cases: 44, ulps: [1.3, 7.8]}
  tanh_grad float16 jit: {inputs: egppalag, cases: 44, ulps: [1.3, 21]}
  tanh_grad float32 const: {inputs: gouomjwj, cases: 45, ulps: [0.99, 260]}
  tanh_grad float32 donate: {inputs: oxldahuy, cases: 45, ulps: [0.93, 2]}
  tanh_grad float32 eager: {inputs: jskslvpv, cases: 45, ulps: [1.5, 1900]}
  tanh_grad float32 grad: {inputs: thmqnpom, cases: 45, ulps: [0.75, 2]}
  tanh_grad float32 grad+vmap: {inputs: mgvcamgt, cases: 45, ulps: [0, 1.4]}
  tanh_grad float32 jit: {inputs: wvlqinlo, cases: 45, ulps: [0.98, 2]}
  tanh_grad float32 layout: {inputs: vmipvcip, cases: 44, ulps: [0.98, 2]}
  tanh_grad float32 vmap: {inputs: xmdwujec, cases: 45, ulps: [1, 2]}
  tanh_grad float64 jit: {inputs: ejjksuig, cases: 44, ulps: [0.92, 4.1e5]}
  tensordot bfloat16 jit: {inputs: uefeezmm, cases: 44, ulps: [0, 0]}
  tensordot complex128 jit: {inputs: djwukzvb, cases: 44, ulps: [0.42, 2.5]}
  tensordot complex64 jit: {inputs: rlnlhgju, cases: 44, ulps: [0.6, 2.6]}
  tensordot float16 jit: {inputs: mkgxcpsm, cases: 44, ulps: [0, 0]}
  tensordot float32 const: {inputs: uwzwvazc, cases: 44, ulps: [0.07, 4.6]}
  tensordot float32 donate: {inputs: csyfqpns, cases: 44, skipped: [all]}
  tensordot float32 eager: {inputs: whmjotnj, cases: 44, ulps: [0.25, 6.4]}
  tensordot float32 grad: {inputs: inoxoerx, cases: 44, ulps: [0.23, 1.8]}
  tensordot float32 grad+vmap: {inputs: xnubfpgg, cases: 44, ulps: [0.89, 12]}
  tensordot float32 jit: {inputs: scxybtzm, cases: 44, ulps: [0, 6.1]}
  tensordot float32 layout: {inputs: svadwudx, cases: 44, ulps: [0.5, 2]}
  tensordot float32 vmap: {inputs: ilkmkyke, cases: 44, ulps: [0.08, 11]}
  tensordot float64 jit: {inputs: wtiucyum, cases: 44, ulps: [0.78, 14]}
  tensordot float8_e4m3fn jit: {inputs: bdiqcvzf, cases: 44, ulps: [0, 0.5]}
  tensordot float8_e5m2 jit: {inputs: zkigvgko, cases: 44, ulps: [0, 0.5]}
  tensordot int16 jit: {inputs: ydhtydqn, cases: 33}
  tensordot int32 jit: {inputs: hokbmcyx, cases: 33}
  tensordot int64 jit: {inputs: kveftfbd, cases: 33}
  tensordot int8 jit: {inputs: ezqsbktl, cases: 33}
  tensordot uint16 jit: {inputs: bxhmookb, cases: 33}
  tensordot uint32 jit: {inputs: gtgglqum, cases: 33}
  tensordot uint64 jit: {inputs: vjepfbby, cases: 33}
  tensordot uint8 jit: {inputs: datfutsa, cases: 33}
  tensorinv float32 grad: {inputs: edtbmcgs, cases: 44, ulps: [2.4, 2400]}
  tensorinv float32 jit: {inputs: wmvmudrb, cases: 42, ulps: [2.4, 22]}
  tensorsolve float32 grad: {inputs: lugsffoi, cases: 44, ulps: [4.8, 110]}
  tensorsolve float32 jit: {inputs: rysegcnf, cases: 43, ulps: [2.4, 92]}
  threefry2x32 uint32 jit: {inputs: bfaxfwhc, cases: 30}
  tile bfloat16 jit: {inputs: kvknfucz, cases: 44, ulps: [0, 0]}
  tile bool jit: {inputs: tzvndhnx, cases: 33}
  tile complex128 jit: {inputs: twzpdxky, cases: 44, ulps: [0, 0]}
  tile complex64 jit: {inputs: gxdhihdh, cases: 44, ulps: [0, 0]}
  tile float16 jit: {inputs: odezdqib, cases: 44, ulps: [0, 0]}
  tile float32 const: {inputs: kfdztsoh, cases: 44, ulps: [0, 0]}
  tile float32 donate: {inputs: ccxlegav, cases: 44, ulps: [0, 0], skipped: [edge, empty, large, long, many_axes, small]}
  tile float32 eager: {inputs: oskybbaa, cases: 44, ulps: [0, 0]}
  tile float32 grad: {inputs: pvcbviha, cases: 44, ulps: [0, 1.8]}
  tile float32 grad+vmap: {inputs: vhsqeifs, cases: 44, ulps: [0, 0]}
  tile float32 jit: {inputs: gipqcmqe, cases: 44, ulps: [0, 0]}
  tile float32 layout: {inputs: nbgfhuzi, cases: 44, ulps: [0, 0]}
  tile float32 vmap: {inputs: srhtjgnv, cases: 44, ulps: [0, 0]}
  tile float64 jit: {inputs: dqmcwdei, cases: 44, ulps: [0, 0]}
  tile float8_e4m3fn jit: {inputs: ghoynbgx, cases: 44, ulps: [0, 0]}
  tile float8_e5m2 jit: {inputs: zasyomqg, cases: 44, ulps: [0, 0]}
  tile int16 jit: {inputs: ivsctxrt, cases: 33}
  tile int32 jit: {inputs: rttteymc, cases: 33}
  tile int64 jit: {inputs: cwizpfrl, cases: 33}
  tile int8 jit: {inputs: xkhwfprv, cases: 33}
  tile uint16 jit: {inputs: qnzhvfzy, cases: 33}
  tile uint32 jit: {inputs: fcnopjju, cases: 33}
  tile uint64 jit: {inputs: pvgfezmg, cases: 33}
  tile uint8 jit: {inputs: acgovfir, cases: 33}
  toeplitz float32 grad: {inputs: nleqgzdz, cases: 44, elements: 1898, ulps: [0, 1.2]}
  toeplitz float32 jit: {inputs: zqbsyxst, cases: 43, elements: 11846, machine: mawc, ulps: [0, 0], wrong NaN: [edge/one_special 124, large/one_special 102, long/one_special 57, medium/breakpoints 11, medium/landmarks 6, medium/random_bits 6, medium/specials 29, small/one_special 6, small/specials 3], excused: [medium/one_magnitude 3]}
  tokens bfloat16 jit: {inputs: qnuctmqe, cases: 44, ulps: [0, 0]}
  tokens complex128 jit: {inputs: cjzoiiji, cases: 44, ulps: [0, 0]}
  tokens complex64 jit: {inputs: ywnggijs, cases: 44, ulps: [0, 0]}
  tokens float16 jit: {inputs: cjrbxexc, cases: 44, ulps: [0, 0]}
  tokens float32 const: {inputs: qbcubumm, cases: 44, ulps: [0, 0]}
  tokens float32 donate: {inputs: pzgpyvxh, cases: 44, ulps: [0, 0]}
  tokens float32 eager: {inputs: zzblecqr, cases: 44, ulps: [0, 0]}
  tokens float32 grad: {inputs: srtisadw, cases: 44, ulps: [0, 0]}
  tokens float32 grad+vmap: {inputs: vaikncwm, cases: 44, ulps: [0, 0]}
  tokens float32 jit: {inputs: mhzhrdcy, cases: 44, ulps: [0, 0]}
  tokens float32 layout: {inputs: atxmwqvt, cases: 44, ulps: [0, 0]}
  tokens float32 vmap: {inputs: szbuacou, cases: 44, ulps: [0, 0]}
  tokens float64 jit: {inputs: hthpyqho, cases: 44, ulps: [0, 0]}
  tokens int16 jit: {inputs: meaffbat, cases: 33}
  tokens int32 jit: {inputs: dcsginol, cases: 33}
  tokens int64 jit: {inputs: nmfwmmsa, cases: 33}
  tokens int8 jit: {inputs: avisgqbp, cases: 33}
  tokens uint16 jit: {inputs: pvrkemfl, cases: 33}
  tokens uint32 jit: {inputs: bkwwwyhs, cases: 33}
  tokens uint64 jit: {inputs: qgygbxyc, cases: 33}
  tokens uint8 jit: {inputs: oqzhbvra, cases: 33}
  top_k bfloat16 jit: {inputs: iswhwdwe, cases: 43, machine: mawc, ulps: [0, 0], wrong value: [medium/specials 11 6]}
  top_k float16 jit: {inputs: zkxvniwk, cases: 45, elements: 162790, machine: xbpv, witnesses: [itdby], ulps: [0, 0], wrong value: [medium/specials 61 5, small/specials 7 4, witness-itdby 2 1]}
  top_k float32 const: {inputs: qafjhtug, cases: 44, ulps: [0, 0]}
  top_k float32 donate: {inputs: zuxnditq, cases: 44, ulps: [0, 0], skipped: [edge, empty, long, many_axes, medium, small, tile]}
  top_k float32 eager: {inputs: ednfwdhn, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/specials 222 47]}
  top_k float32 grad: {inputs: gdxqnwsv, cases: 44, ulps: [0, 0]}
  top_k float32 grad+vmap: {inputs: bbgmfiyt, cases: 44, ulps: [0, 0]}
  top_k float32 jit: {inputs: istnujay, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [small/specials 1 2]}
  top_k float32 layout: {inputs: wbtzvsdf, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [medium/specials 12 4, scalar/specials 60 7]}
  top_k float32 vmap: {inputs: oroeshoi, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [small/specials 13 6]}
  top_k float64 jit: {inputs: dyjcumkz, cases: 44, ulps: [0, 0]}
  top_k float8_e4m3fn jit: {inputs: jrxwnegv, cases: 45, elements: 215354, machine: xbpv, witnesses: [nsxtw], ulps: [0, 0], wrong value: [medium/one_magnitude 209 38, medium/ordinary 4 34, medium/random_bits 4 9, medium/specials 319 38, tile/ordinary 70 110, witness-nsxtw 2 2]}
  top_k float8_e5m2 jit: {inputs: khehhoes, cases: 44, machine: mawc, ulps: [0, 0], wrong value: [small/specials 2 3]}
  top_k int16 jit: {inputs: byesukyr, cases: 33}
  top_k int32 jit: {inputs: ubrzymvm, cases: 33}
  top_k int64 jit: {inputs: xmzlzsrz, cases: 33}
  top_k int8 jit: {inputs: caehhfas, cases: 33}
  top_k uint16 jit: {inputs: gvbavtvs, cases: 33}
  top_k uint32 jit: {inputs: mckvvuwe, cases: 33}
  top_k uint64 jit: {inputs: bpmexnrb, cases: 33}
  top_k uint8 jit: {inputs: gozmayjd, cases: 33}
  total_order bfloat16 jit: {inputs: gdpmyoub, cases: 44}
  total_order float16 jit: {inputs: jondvanu, cases: 44}
  total_order float32 const: {inputs: lihhozgl, cases: 45, machine: mawc, wrong value: [example1 4 1, long/small_integers 216 1, small/specials 100 1]}
  total_order float32 donate: {inputs: robmzyab, cases: 45, skipped: [all]}
  total_order float32 eager: {inputs: xemmdujo, cases: 45}
  total_order float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  total_order float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  total_order float32 jit: {inputs: tgldikfw, cases: 45}
  total_order float32 layout: {inputs: lcorhhkg, cases: 44}
  total_order float32 vmap: {inputs: nscfhjme, cases: 45}
  total_order float64 jit: {inputs: fttxxeay, cases: 44}
  total_order float8_e4m3fn jit: {inputs: msdbxknb, cases: 44}
  total_order float8_e5m2 jit: {inputs: qwvzivgw, cases: 44}
  trace float32 grad: {inputs: zfnhcxgq, cases: 44, ulps: [0, 1.8]}
  trace float32 jit: {inputs: sqfgwxxo, cases: 44, ulps: [0, 94]}
  transpose bfloat16 jit: {inputs: isffgunj, cases: 44, ulps: [0, 0]}
  transpose bool jit: {inputs: maizumkg, cases: 33}
  transpose complex128 jit: {inputs: hpqvbkee, cases: 44, ulps: [0, 0]}
  transpose complex64 jit: {inputs: vrgzozuf, cases: 44, ulps: [0, 0]}
  transpose float16 jit: {inputs: cdndkavl, cases: 44, ulps: [0, 0]}
  transpose float32 const: {inputs: oivckhrf, cases: 44, ulps: [0, 0]}
  transpose float32 donate: {inputs: ojpnnjvv, cases: 44, ulps: [0, 0], skipped: [empty, large, many_axes]}
  transpose float32 eager: {inputs: jkvbarys, cases: 44, ulps: [0, 0]}
  transpose float32 grad: {inputs: ebyszgya, cases: 44, ulps: [0, 0]}
  transpose float32 grad+vmap: {inputs: srcojgwx, cases: 44, ulps: [0, 0]}
  transpose float32 jit: {inputs: ifnkuoeq, cases: 44, ulps: [0, 0]}
  transpose float32 layout: {inputs: gpglfilv, cases: 44, ulps: [0, 0]}
  transpose float32 vmap: {inputs: ynkanrap, cases: 44, ulps: [0, 0]}
  transpose float64 jit: {inputs: jnjtpmag, cases: 44, ulps: [0, 0]}
  transpose float8_e4m3fn jit: {inputs: bnwbejuu, cases: 44, ulps: [0, 0]}
  transpose float8_e5m2 jit: {inputs: icqjqxnh, cases: 44, ulps: [0, 0]}
  transpose int16 jit: {inputs: smsqxpek, cases: 33}
  transpose int32 jit: {inputs: fhzpufey, cases: 33}
  transpose int64 jit: {inputs: heohqjwm, cases: 33}
  transpose int8 jit: {inputs: bxpmxdcw, cases: 33}
  transpose uint16 jit: {inputs: mmnwcxik, cases: 33}
  transpose uint32 jit: {inputs: jrsmiemc, cases: 33}
  transpose uint64 jit: {inputs: vmeocrnj, cases: 33}
  transpose uint8 jit: {inputs: lfbarpvx, cases: 33}
  trapezoid float32 grad: {inputs: coucbmha, cases: 41, ulps: [0, 190]}
  trapezoid float32 jit: {inputs: nwrjzfpc, cases: 41, ulps: [0, 11]}
  trapezoid_evenly float32 grad: {inputs: tfbabcqq, cases: 44, ulps: [0, 1.6]}
  trapezoid_evenly float32 jit: {inputs: vywcehtv, cases: 43, ulps: [0, 32]}
  tri float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  tri float32 jit: {inputs: gfkdagox, cases: 44, ulps: [0, 0]}
  triangular_solve bfloat16 jit: {inputs: jgtkebkk, cases: 44, ulps: [0.15, 0.74]}
  triangular_solve complex128 jit: {inputs: nycflmrg, cases: 44, ulps: [0, 1.4]}
  triangular_solve complex64 jit: {inputs: hclarhfg, cases: 44, ulps: [1, 3]}
  triangular_solve float16 jit: {inputs: dppgmzon, cases: 44, ulps: [0.31, 1]}
  triangular_solve float32 const: {inputs: pdrynonn, cases: 45, ulps: [0.63, 1.8]}
  triangular_solve float32 donate: {inputs: oocakmzm, cases: 45, ulps: [0.76, 2.7]}
  triangular_solve float32 eager: {inputs: tlrwiacu, cases: 45, ulps: [0.68, 2.8]}
  triangular_solve float32 grad: {inputs: qvfsmrgy, cases: 45, ulps: [0.92, 1.9]}
  triangular_solve float32 grad+vmap: {inputs: imniyimk, cases: 45, ulps: [0.98, 3.2]}
  triangular_solve float32 jit: {inputs: yvuciuvz, cases: 45, ulps: [0.39, 2.1]}
  triangular_solve float32 layout: {inputs: acokjzpr, cases: 45, ulps: [0.72, 88]}
  triangular_solve float32 vmap: {inputs: rcztoaua, cases: 45, ulps: [1, 2.5]}
  triangular_solve float64 jit: {inputs: htukboqw, cases: 44, ulps: [0.25, 2]}
  tridiagonal_solve complex128 jit: {inputs: ioqfhibl, cases: 44, ulps: [1.1, 2.5]}
  tridiagonal_solve complex64 jit: {inputs: mvoozpnv, cases: 44, ulps: [0.83, 3]}
  tridiagonal_solve float32 const: {inputs: yvxrlgrp, cases: 44, ulps: [0.78, 1.8]}
  tridiagonal_solve float32 donate: {inputs: kkrhadnl, cases: 44, ulps: [0.56, 2]}
  tridiagonal_solve float32 eager: {inputs: ylntsupp, cases: 44, ulps: [0.7, 1.9]}
  tridiagonal_solve float32 grad: {inputs: huykdlzu, cases: 44, ulps: [1.1, 2.1]}
  tridiagonal_solve float32 grad+vmap: {inputs: hgvdmlda, cases: 44, ulps: [1.1, 2.9]}
  tridiagonal_solve float32 jit: {inputs: viuihddk, cases: 44, ulps: [0.41, 1.6]}
  tridiagonal_solve float32 layout: {inputs: zpfyorew, cases: 44, ulps: [0.75, 2.3]}
  tridiagonal_solve float32 vmap: {inputs: qszpggwe, cases: 44, ulps: [0.88, 2.1]}
  tridiagonal_solve float64 jit: {inputs: pdsrbplw, cases: 44, ulps: [1, 2]}
  tril bfloat16 jit: {inputs: ujwajdjb, cases: 44, ulps: [0, 0]}
  tril bool jit: {inputs: xoryvdtp, cases: 33}
  tril complex128 jit: {inputs: ypzckdlr, cases: 44, ulps: [0, 0]}
  tril complex64 jit: {inputs: cyaghdmk, cases: 44, ulps: [0, 0]}
  tril float16 jit: {inputs: tgggbdax, cases: 44, ulps: [0, 0]}
  tril float32 const: {inputs: gxoyiycq, cases: 44, ulps: [0, 0]}
  tril float32 donate: {inputs: txmyuphb, cases: 44, ulps: [0, 0]}
  tril float32 eager: {inputs: oafdlqve, cases: 44, ulps: [0, 0]}
  tril float32 grad: {inputs: zixrrunm, cases: 44, ulps: [0, 0]}
  tril float32 grad+vmap: {inputs: vgrtkejw, cases: 44, ulps: [0, 0]}
  tril float32 jit: {inputs: qtawmqia, cases: 44, ulps: [0, 0]}
  tril float32 layout: {inputs: tqxjsfai, cases: 44, ulps: [0, 0]}
  tril float32 vmap: {inputs: oxqwqtqd, cases: 44, ulps: [0, 0]}
  tril float64 jit: {inputs: aobduykh, cases: 44, ulps: [0, 0]}
  tril float8_e4m3fn jit: {inputs: cojjhuqd, cases: 44, ulps: [0, 0]}
  tril float8_e5m2 jit: {inputs: qravonsn, cases: 44, ulps: [0, 0]}
  tril int16 jit: {inputs: uyyawtct, cases: 33}
  tril int32 jit: {inputs: yfylseqw, cases: 33}
  tril int64 jit: {inputs: ewfftqxi, cases: 33}
  tril int8 jit: {inputs: offkesxk, cases: 33}
  tril uint16 jit: {inputs: muduthfu, cases: 33}
  tril uint32 jit: {inputs: gupgjpco, cases: 33}
  tril uint64 jit: {inputs: ledyvuoi, cases: 33}
  tril uint8 jit: {inputs: rksukztl, cases: 33}
  tril_indices int32 jit: {inputs: sthghngn, cases: 33}
  tril_indices_from int32 jit: {inputs: ymbfdzyc, cases: 33}
  triu float32 grad: {inputs: zyfffwgb, cases: 44, ulps: [0, 0]}
  triu float32 jit: {inputs: jyhbjzxt, cases: 44, ulps: [0, 0]}
  triu_indices int32 jit: {inputs: fwhhvdmz, cases: 33}
  triu_indices_from int32 jit: {inputs: bxciflta, cases: 33}
  true_divide int16 jit: {inputs: paefmzdc, cases: 33, ulps: [0, 0.98]}
  true_divide int32 jit: {inputs: khffiuzc, cases: 33, ulps: [0, 1.8]}
  true_divide int64 jit: {inputs: iciuyuth, cases: 33, ulps: [0, 1]}
  true_divide int8 jit: {inputs: obbybjsv, cases: 33, ulps: [0, 1.2]}
  true_divide uint16 jit: {inputs: ydnckdtw, cases: 33, ulps: [0, 1.3]}
  true_divide uint32 jit: {inputs: dllppkse, cases: 33, ulps: [0.25, 1.7]}
  true_divide uint64 jit: {inputs: wfhhpdtc, cases: 33, ulps: [0, 1]}
  true_divide uint8 jit: {inputs: hnnefvkh, cases: 33, ulps: [0, 1.2]}
  trunc bfloat16 jit: {inputs: owhkjtor, cases: 44, ulps: [0, 0]}
  trunc float16 jit: {inputs: ubdrzbug, cases: 44, ulps: [0, 0]}
  trunc float32 const: {inputs: pcwkjpqu, cases: 44, ulps: [0, 0]}
  trunc float32 donate: {inputs: gwwcijgr, cases: 44, ulps: [0, 0]}
  trunc float32 eager: {inputs: qcsbnbdm, cases: 44, ulps: [0, 0]}
  trunc float32 grad: {inputs: vzigutop, cases: 44, ulps: [0, 0]}
  trunc float32 grad+vmap: {inputs: asfmhnen, cases: 44, ulps: [0, 0]}
  trunc float32 jit: {inputs: hrtsnoku, cases: 44, ulps: [0, 0]}
  trunc float32 layout: {inputs: sufjrjue, cases: 44, ulps: [0, 0]}
  trunc float32 vmap: {inputs: egqcuwvv, cases: 44, ulps: [0, 0]}
  trunc float64 jit: {inputs: gcbenfdd, cases: 44, ulps: [0, 0]}
  truncnorm_cdf float32 grad: {inputs: fbqcgkdv, cases: 44, elements: 1059, machine: mawc, ulps: [5.8, 170], wrong NaN: [large/one_special 52, large/small_integers 10, long/one_special 1, medium/large_mean 1], excused: [small/specials 1, tile/ordinary 57, tile/small_integers 50]}
  truncnorm_cdf float32 jit: {inputs: buqzgfcd, cases: 44, machine: mawc, ulps: [4.2, 1.2e4], wrong NaN: [long/one_special 1, medium/one_special 33, scalar/one_special 1, small/one_special 1, small/specials 4]}
  truncnorm_logcdf float32 grad: {inputs: bqodadpc, cases: 44, machine: mawc, ulps: [53, 1e5], wrong NaN: [medium/ramp 59, medium/whole_domain 17, tile/ordinary 2]}
  truncnorm_logcdf float32 jit: {inputs: ysikbcsm, cases: 44, machine: mawc, ulps: [6.6, 5e4], wrong NaN: [long/one_special 1, medium/one_special 1, medium/specials 4]}
  truncnorm_logpdf float32 grad: {inputs: bpaofotk, cases: 44, ulps: [0.51, 30]}
  truncnorm_logpdf float32 jit: {inputs: hutphfxp, cases: 44, ulps: [3.1, 640]}
  truncnorm_logsf float32 grad: {inputs: qxjcvrpq, cases: 44, ulps: [11, 1.6e4]}
  truncnorm_logsf float32 jit: {inputs: cqmfsluf, cases: 44, machine: mawc, ulps: [13, 6.1e4], wrong NaN: [medium/random_bits 17, medium/specials 17, scalar/one_special 1, small/specials 3]}
  truncnorm_pdf float32 grad: {inputs: cxyzrdoc, cases: 44, machine: mawc, ulps: [5.9, 410], wrong NaN: [long/one_special 1, tile/small_integers 375]}
  truncnorm_pdf float32 jit: {inputs: czmjskdx, cases: 44, ulps: [2.1, 150]}
  truncnorm_sf float32 grad: {inputs: aipnryws, cases: 44, ulps: [6.6, 77]}
  truncnorm_sf float32 jit: {inputs: tuhijhbf, cases: 44, machine: mawc, ulps: [2.8, 3.1e4], wrong NaN: [large/one_special 1, medium/random_bits 1, medium/specials 57, scalar/one_special 1, small/specials 2]}
  uniform_cdf float32 grad: {inputs: qvijtsin, cases: 44, ulps: [0, 2.4]}
  uniform_cdf float32 jit: {inputs: rlsnhrsy, cases: 44, machine: mawc, ulps: [0, 1.2], wrong NaN: [long/one_special 1, medium/one_special 12, medium/random_bits 12, medium/specials 48, scalar/one_special 1, small/one_special 1, small/specials 1]}
  uniform_logpdf float32 grad: {inputs: mrpoaiih, cases: 44, ulps: [0, 0]}
  uniform_logpdf float32 jit: {inputs: ndlmovvo, cases: 44, machine: mawc, ulps: [0, 0.65], wrong NaN: [edge/one_special 1, long/one_special 1, medium/specials 8, scalar/one_special 1, small/specials 12]}
  uniform_pdf float32 grad: {inputs: iqoxxqfv, cases: 44, ulps: [0, 3.7]}
  uniform_pdf float32 jit: {inputs: khmxvqdw, cases: 44, machine: mawc, ulps: [0.54, 4], wrong NaN: [medium/one_special 23, small/specials 3]}
  uniform_ppf float32 grad: {inputs: rgdpwixz, cases: 44, ulps: [0, 0]}
  uniform_ppf float32 jit: {inputs: rcnwofgj, cases: 44, ulps: [0, 63]}
  union1d float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  union1d float32 jit: {inputs: lgmfrdaw, cases: 44, ulps: [0, 0]}
  unique bfloat16 jit: {inputs: ijjffwnp, cases: 44, ulps: [0, 0]}
  unique bool jit: {inputs: ppcgupym, cases: 33}
  unique float16 jit: {inputs: xwbgrovb, cases: 44, ulps: [0, 0]}
  unique float32 const: {inputs: rthxlfnd, cases: 45, ulps: [0, 0]}
  unique float32 donate: {inputs: ftrjihnz, cases: 44, skipped: [all]}
  unique float32 eager: {inputs: mqgmoikf, cases: 45, ulps: [0, 0]}
  unique float32 grad: {inputs: emyvbcfo, cases: 43, ulps: [0, 0]}
  unique float32 grad+vmap: {inputs: xagtjypl, cases: 45, ulps: [0, 0]}
  unique float32 jit: {inputs: hxxluvsy, cases: 45, ulps: [0, 0]}
  unique float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  unique float32 vmap: {inputs: xjvsvrwm, cases: 45, ulps: [0, 0]}
  unique float64 jit: {inputs: sgzcnhhh, cases: 43, ulps: [0, 0]}
  unique int16 jit: {inputs: lgwkcufa, cases: 33}
  unique int32 jit: {inputs: xpwlwoiz, cases: 33}
  unique int64 jit: {inputs: trtstnjk, cases: 31}
  unique int8 jit: {inputs: qxgtztdu, cases: 33}
  unique uint16 jit: {inputs: dgaqaqsm, cases: 32}
  unique uint32 jit: {inputs: ngtzebkq, cases: 33}
  unique uint64 jit: {inputs: oafpdwec, cases: 33}
  unique uint8 jit: {inputs: apzroahn, cases: 32}
  unique_all float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  unique_all float32 jit: {inputs: aajailec, cases: 44}
  unique_counts float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  unique_counts float32 jit: {inputs: jiqhycix, cases: 44}
  unique_inverse float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  unique_inverse float32 jit: {inputs: koquftea, cases: 43}
  unique_values float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  unique_values float32 jit: {inputs: gljvxtxb, cases: 44, ulps: [0, 0]}
  unpackbits uint8 jit: {inputs: bzbzzque, cases: 33}
  unravel_index int32 jit: {inputs: qruhmxfj, cases: 33}
  unravel_index int64 jit: {inputs: juybcgvh, cases: 33}
  unstack bfloat16 jit: {inputs: qbsnsgop, cases: 44, ulps: [0, 0]}
  unstack bool jit: {inputs: dcdmfbra, cases: 30}
  unstack complex128 jit: {inputs: bgsotaat, cases: 42, ulps: [0, 0]}
  unstack complex64 jit: {inputs: wydcayby, cases: 37, ulps: [0, 0]}
  unstack float16 jit: {inputs: bwhhnyxv, cases: 40, ulps: [0, 0]}
  unstack float32 const: {inputs: gpitbgxa, cases: 42, ulps: [0, 0]}
  unstack float32 donate: {inputs: mgztvtbb, cases: 41, skipped: [all]}
  unstack float32 eager: {inputs: ruppzofw, cases: 42, ulps: [0, 0]}
  unstack float32 grad: {inputs: yhxjvnrw, cases: 42, ulps: [0, 0]}
  unstack float32 grad+vmap: {inputs: rttphtdu, cases: 44, ulps: [0, 0]}
  unstack float32 jit: {inputs: kvlkzhvx, cases: 40, ulps: [0, 0]}
  unstack float32 layout: {inputs: jbmnkncf, cases: 44, ulps: [0, 0]}
  unstack float32 vmap: {inputs: eivbfgfb, cases: 44, ulps: [0, 0]}
  unstack float64 jit: {inputs: rnunfdoz, cases: 42, ulps: [0, 0]}
  unstack float8_e4m3fn jit: {inputs: gfmjwihl, cases: 42, ulps: [0, 0]}
  unstack float8_e5m2 jit: {inputs: shzmtvjd, cases: 39, ulps: [0, 0]}
  unstack int16 jit: {inputs: jrfjljvr, cases: 29}
  unstack int32 jit: {inputs: jrldunsz, cases: 27}
  unstack int64 jit: {inputs: xslljmcf, cases: 31}
  unstack int8 jit: {inputs: gyjcibkw, cases: 33}
  unstack uint16 jit: {inputs: rbntktzv, cases: 33}
  unstack uint32 jit: {inputs: mtxegmsb, cases: 33}
  unstack uint64 jit: {inputs: favfiwqm, cases: 33}
  unstack uint8 jit: {inputs: eadiimoc, cases: 31}
  unwrap float32 grad: {inputs: wsjnakfw, cases: 42, ulps: [0, 0]}
  unwrap float32 jit: {inputs: gpaklysn, cases: 41, ulps: [0, 20]}
  vander float32 grad: {inputs: akqyexqi, cases: 44, machine: mawc, ulps: [0, 0.91], wrong NaN: [long/small_integers 1, many_axes/ramp 1, medium/landmarks 1, medium/log_uniform 1, medium/ramp 1, medium/small_integers 6, medium/sparse 11, medium/specials 5, small/log_uniform 1, small/small_integers 2, small/specials 3, tile/small_integers 1]}
  vander float32 jit: {inputs: ojujleth, cases: 44, ulps: [0, 0]}
  vdot bfloat16 jit: {inputs: rnwplahm, cases: 44, ulps: [0, 0]}
  vdot complex128 jit: {inputs: rjrckodt, cases: 44, ulps: [0.42, 10]}
  vdot complex64 jit: {inputs: gctvzhuo, cases: 44, ulps: [0.32, 4.8]}
  vdot float16 jit: {inputs: ynphehsq, cases: 44, ulps: [0, 0]}
  vdot float32 const: {inputs: nvmlchpr, cases: 44, ulps: [0, 6.4]}
  vdot float32 donate: {inputs: gwyrvvsm, cases: 44, skipped: [all]}
  vdot float32 eager: {inputs: vrauhrth, cases: 44, ulps: [0, 1.5]}
  vdot float32 grad: {inputs: lsmjisnn, cases: 44, ulps: [0, 36]}
  vdot float32 grad+vmap: {inputs: tqzomjrf, cases: 44, ulps: [0, 4]}
  vdot float32 jit: {inputs: djnttsol, cases: 44, ulps: [0, 140]}
  vdot float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  vdot float32 vmap: {inputs: bvxqusej, cases: 44, ulps: [0.27, 2.8]}
  vdot float64 jit: {inputs: fveuqwih, cases: 42, ulps: [0, 56]}
  vdot float8_e4m3fn jit: {inputs: dnlvihvj, cases: 44, ulps: [0, 0]}
  vdot float8_e5m2 jit: {inputs: elfikuts, cases: 44, ulps: [0, 0]}
  vdot int16 jit: {inputs: tydvyumi, cases: 33}
  vdot int32 jit: {inputs: lgzrozby, cases: 31}
  vdot int64 jit: {inputs: edqobmvd, cases: 33}
  vdot int8 jit: {inputs: hxbfrzfv, cases: 33}
  vdot uint16 jit: {inputs: wqkbircu, cases: 33}
  vdot uint32 jit: {inputs: egcinabt, cases: 33}
  vdot uint64 jit: {inputs: ayjmawje, cases: 33}
  vdot uint8 jit: {inputs: hdkbdfgr, cases: 33}
  vecdot float32 grad: {inputs: twthaxtq, cases: 44, ulps: [0, 7]}
  vecdot float32 jit: {inputs: sjqqhfmg, cases: 44, ulps: [0.21, 43]}
  vecmat float32 grad: {inputs: gklsukpn, cases: 44, ulps: [0.27, 3.4]}
  vecmat float32 jit: {inputs: gnztauwu, cases: 44, ulps: [0, 3]}
  vector_norm bfloat16 jit: {inputs: cedtlapx, cases: 48, ulps: [0, 1.7]}
  vector_norm complex128 jit: {inputs: jigjntmv, cases: 48, machine: mawc, ulps: [0.65, 3.9], wrong NaN: [edge2/specials 4]}
  vector_norm complex64 jit: {inputs: tutfqytg, cases: 48, machine: mawc, ulps: [0.71, 5], wrong NaN: [large/one_special 1, long/one_special 1, long/ordinary 3]}
  vector_norm float16 jit: {inputs: qfslufyu, cases: 48, ulps: [0, 1]}
  vector_norm float32 const: {inputs: phztcuwk, cases: 49, ulps: [0, 1.8]}
  vector_norm float32 donate: {inputs: mlfqxqnp, cases: 49, skipped: [all]}
  vector_norm float32 eager: {inputs: hrthoikr, cases: 49, ulps: [0, 2.5]}
  vector_norm float32 grad: {inputs: bqhxqojg, cases: 49, ulps: [0, 14]}
  vector_norm float32 grad+vmap: {inputs: lcguqnsk, cases: 49, ulps: [0, 4]}
  vector_norm float32 jit: {inputs: rhnthkza, cases: 49, ulps: [0, 1.7]}
  vector_norm float32 layout: {inputs: liywbsuo, cases: 48, ulps: [0, 2]}
  vector_norm float32 vmap: {inputs: rzfagurh, cases: 45, ulps: [0, 1.2]}
  vector_norm float64 jit: {inputs: hibdigsa, cases: 48, ulps: [0, 1.6]}
  vector_norm_over_axes float32 grad: {inputs: fyqqokhe, cases: 44, ulps: [1.1, 46]}
  vector_norm_over_axes float32 jit: {inputs: ptcrjcot, cases: 44, ulps: [0, 3.3]}
  vectorize float32 grad: {inputs: ebfomhzh, cases: 44, ulps: [0, 0]}
  vectorize float32 jit: {inputs: crvcjyqk, cases: 44, ulps: [0, 0]}
  view bfloat16 jit: {inputs: dwcnmajr, cases: 44, ulps: [0, 0]}
  view complex128 jit: {inputs: drgqozmo, cases: 44, ulps: [0, 0]}
  view complex64 jit: {inputs: zujmhagc, cases: 44, ulps: [0, 0]}
  view float16 jit: {inputs: sivwqxye, cases: 48, ulps: [0, 0]}
  view float32 const: {inputs: qnxkljvm, cases: 44, ulps: [0, 0]}
  view float32 donate: {inputs: fmiyptwg, cases: 48, ulps: [0, 0], skipped: [edge, large, long, medium, small, small2, tile]}
  view float32 eager: {inputs: agggfmsq, cases: 44, ulps: [0, 0]}
  view float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  view float32 grad+vmap: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  view float32 jit: {inputs: duzacrtn, cases: 44, ulps: [0, 0]}
  view float32 layout: {inputs: visrybmb, cases: 48, ulps: [0, 0]}
  view float32 vmap: {inputs: aytgpock, cases: 44, ulps: [0, 0]}
  view float64 jit: {inputs: hnbjdkaz, cases: 46, elements: 10772624, machine: xbpv, witnesses: [bqqza, gqmyr], ulps: [0, 0], wrong NaN: [long/one_special 1, scalar/specials 3, witness-gqmyr 1], sign of zero: [scalar/specials 1, witness-bqqza 1], excused: [long/one_sign 374, long/ordinary 373]}
  view int16 jit: {inputs: uuwlzach, cases: 35, ulps: [0, 0]}
  view int32 jit: {inputs: bppchiof, cases: 33, ulps: [0, 0]}
  view int64 jit: {inputs: bhdpcbmd, cases: 33, elements: 2002992, machine: xbpv, ulps: [0, 0], wrong NaN: [edge/uniform 9], excused: [edge/one_different 2063, edge/small 1024]}
  view int8 jit: {inputs: kcdgofne, cases: 37, ulps: [0, 0]}
  view uint16 jit: {inputs: uomlmkxj, cases: 33, ulps: [0, 0]}
  view uint32 jit: {inputs: iunvcsqb, cases: 33, ulps: [0, 0]}
  view uint64 jit: {inputs: pvnrndia, cases: 35, elements: 2593648, machine: xbpv, witnesses: [jzmjx, miekc], ulps: [0, 0], wrong NaN: [medium/log_uniform 3, medium/uniform 99, witness-miekc 1], sign of zero: [medium/powers_of_two 346, witness-jzmjx 1], excused: [large/one_different 533872, large/small 355714, medium/breakpoints 21095, medium/limits 7774, medium/ramp 23247, medium/small 15525]}
  view uint8 jit: {inputs: xhqnzlmo, cases: 37, ulps: [0, 0]}
  vonmises_logpdf float32 grad: {inputs: tyrpngxw, cases: 44, ulps: [6, 8200]}
  vonmises_logpdf float32 jit: {inputs: fumeczpx, cases: 44, machine: mawc, ulps: [2.3, 88], wrong NaN: [edge/ordinary 4, edge/small_integers 15, long/one_special 1, long/small_integers 10, many_axes/ordinary 2, many_axes/ramp 1, medium/before_overflow 9, medium/breakpoints 13, medium/landmarks 3, medium/log_uniform 4, medium/moderate_magnitudes 1, medium/one_magnitude 18, medium/one_special 1, medium/ordinary 2, medium/ramp 12, medium/random_bits 2, medium/small_integers 18, medium/sparse 31, medium/specials 14, scalar/one_special 1, small/log_uniform 9, small/small_integers 10]}
  vonmises_pdf float32 grad: {inputs: ufegplvc, cases: 44, machine: mawc, ulps: [7.2, 1300], wrong NaN: [large/small_integers 1, many_axes/ramp 1, medium/before_overflow 26, medium/breakpoints 347, medium/halves 367, medium/landmarks 22, medium/log_uniform 717, medium/one_magnitude 291, medium/one_special 1, medium/ramp 1, medium/random_bits 323, medium/small_integers 4, medium/sparse 71, medium/specials 374, scalar/one_special 1, scalar/ordinary 1, scalar/small_integers 1, scalar/specials 1]}
  vonmises_pdf float32 jit: {inputs: nrudzqdf, cases: 44, machine: mawc, ulps: [5.2, 430], wrong NaN: [edge/small_integers 2, large/small_integers 45, many_axes/ramp 1, medium/before_overflow 251, medium/halves 33, medium/landmarks 26, medium/large_mean 80, medium/log_uniform 91, medium/one_sign 254, medium/one_special 1, medium/ordinary 77, medium/ramp 102, medium/random_bits 73, medium/small_integers 193, medium/sparse 616, medium/whole_domain 80, scalar/ordinary 1, small/specials 12, small/ties 12, tile/ordinary 586, tile/small_integers 210], inaccurate: [long/small_integers 64 1.6e4]}
  vq float32 grad: {inputs: wanfiggm, cases: 44, ulps: [0.68, 130]}
  vq float32 jit: {inputs: zcqmvpei, cases: 44, ulps: [0, 1.3]}
  vsplit float32 grad: {inputs: zhpfgtdz, cases: 44, ulps: [0, 0]}
  vsplit float32 jit: {inputs: nknuiksv, cases: 44, ulps: [0, 0]}
  vstack float32 grad: {inputs: aaoetpdc, cases: 44, ulps: [0, 0]}
  vstack float32 jit: {inputs: igohnecm, cases: 44, ulps: [0, 0]}
  weighted_bincount float32 grad: {inputs: uisiwxod, cases: 44, ulps: [0, 3.6]}
  weighted_bincount float32 jit: {inputs: xcvcviin, cases: 44, ulps: [0, 28]}
  weighted_cov float32 grad: {inputs: xmbkwlet, cases: 44, ulps: [2.1, 2.4e5]}
  weighted_cov float32 jit: {inputs: oynbuces, cases: 44, ulps: [1.4, 350]}
  weighted_logsumexp float32 grad: {inputs: mzulpeeo, cases: 44, ulps: [0, 15]}
  weighted_logsumexp float32 jit: {inputs: yqfexugq, cases: 44, elements: 648, ulps: [0, 40], excused: [edge/one_special 2, small/specials 9]}
  welch float32 grad: {inputs: jvezcpdf, cases: 44, ulps: [1.1, 1000]}
  welch float32 jit: {inputs: hzrgwdri, cases: 44, ulps: [1, 4.6]}
  where_mixed float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  where_mixed float32 jit: {inputs: jvnfhyqv, cases: 76, ulps: [0, 0]}
  where_with_a_number float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  where_with_a_number float32 jit: {inputs: kvorbrsj, cases: 44, ulps: [0, 0]}
  while_loop bfloat16 jit: {inputs: izdmhnho, cases: 44, ulps: [0, 0]}
  while_loop float16 jit: {inputs: cqfxcquz, cases: 44, ulps: [0, 0]}
  while_loop float32 const: {inputs: lyqbgfvy, cases: 44, ulps: [0, 0]}
  while_loop float32 donate: {inputs: bsiktqse, cases: 44, ulps: [0, 0]}
  while_loop float32 eager: {inputs: stthdeyw, cases: 44, ulps: [0, 0]}
  while_loop float32 grad: {inputs: uckhzqih, cases: 44, ulps: [0, 0]}
  while_loop float32 grad+vmap: {inputs: ctwphdos, cases: 44, ulps: [0, 0]}
  while_loop float32 jit: {inputs: xjuiaiob, cases: 44, ulps: [0, 0]}
  while_loop float32 layout: {inputs: yficfimf, cases: 44, ulps: [0, 0]}
  while_loop float32 vmap: {inputs: qoewhizw, cases: 44, ulps: [0, 0]}
  while_loop float64 jit: {inputs: oypjqxtj, cases: 44, ulps: [0, 0]}
  while_loop int16 jit: {inputs: oapwtehg, cases: 33}
  while_loop int32 jit: {inputs: paprntta, cases: 33}
  while_loop int64 jit: {inputs: wnrpgjrl, cases: 33}
  while_loop int8 jit: {inputs: iqxywaly, cases: 33}
  while_loop uint16 jit: {inputs: ofoevvlv, cases: 33}
  while_loop uint32 jit: {inputs: vpnmdyha, cases: 33}
  while_loop uint64 jit: {inputs: lgtdtxfw, cases: 33}
  while_loop uint8 jit: {inputs: hrsvqips, cases: 33}
  while_loop_batched int16 jit: {inputs: ozlbdloa, cases: 33}
  while_loop_batched int32 jit: {inputs: dhovqhry, cases: 33}
  while_loop_batched int64 jit: {inputs: ianlvvgh, cases: 33}
  while_loop_batched int8 jit: {inputs: pjquthmq, cases: 33}
  while_loop_batched uint16 jit: {inputs: gfqfshex, cases: 31}
  while_loop_batched uint32 jit: {inputs: pumtwsov, cases: 33}
  while_loop_batched uint64 jit: {inputs: kjgbnvif, cases: 31}
  while_loop_batched uint8 jit: {inputs: cgdlnmeq, cases: 33}
  with_sharding_constraint bfloat16 jit: {inputs: ndpnzqmc, cases: 44, ulps: [0, 0]}
  with_sharding_constraint bool jit: {inputs: pjxkiaku, cases: 33}
  with_sharding_constraint complex128 jit: {inputs: gxafradz, cases: 44, ulps: [0, 0]}
  with_sharding_constraint complex64 jit: {inputs: nmvaawor, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float16 jit: {inputs: aqddtzyv, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float32 const: {inputs: mcbwujjq, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float32 donate: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  with_sharding_constraint float32 eager: {inputs: dvtcqvzh, cases: 44, ulps: [0, 0], error: [empty]}
  with_sharding_constraint float32 grad: {inputs: mgdclnzj, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float32 grad+vmap: {inputs: rrgyyops, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float32 jit: {inputs: khbhhwsn, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float32 layout: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  with_sharding_constraint float32 vmap: {inputs: xvnxrfbk, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float64 jit: {inputs: hrgyadxz, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float8_e4m3fn jit: {inputs: zijorghv, cases: 44, ulps: [0, 0]}
  with_sharding_constraint float8_e5m2 jit: {inputs: equodnpx, cases: 44, ulps: [0, 0]}
  with_sharding_constraint int16 jit: {inputs: ecbrwczx, cases: 33}
  with_sharding_constraint int32 jit: {inputs: bsporkro, cases: 33}
  with_sharding_constraint int64 jit: {inputs: shfuqnbe, cases: 33}
  with_sharding_constraint int8 jit: {inputs: hqbbdkzx, cases: 33}
  with_sharding_constraint uint16 jit: {inputs: ypwtveha, cases: 33}
  with_sharding_constraint uint32 jit: {inputs: auwnvgvn, cases: 33}
  with_sharding_constraint uint64 jit: {inputs: rgidgoxy, cases: 33}
  with_sharding_constraint uint8 jit: {inputs: neqnggtu, cases: 33}
  wofz complex128 jit: {inputs: munrxsnc, cases: 44, machine: mawc, ulps: [4.1, 7.6], wrong NaN: [long/one_sign 124, long/one_special 1, long/small_integers 3130, medium/before_overflow 1116, medium/breakpoints 78, medium/halves 244, medium/landmarks 286, medium/large_mean 1116, medium/log_uniform 200, medium/one_magnitude 567, medium/one_special 2, medium/ordinary 101, medium/random_bits 211, medium/specials 165, medium/whole_domain 283, small/log_uniform 68, small/one_special 32, small/ordinary 4, small/specials 57, tile/ordinary 1, tile/small_integers 128], inaccurate: [edge/ordinary 1 4.2, edge/small_integers 7 4.9e40, large/small_integers 38310 8.1e4, long/one_sign 1534 3.5e40, long/one_special 66 21, long/ordinary 383 8.1, many_axes/ordinary 13 290, many_axes/ramp 16 1e300, medium/breakpoints 87 540, medium/dense_sweep 6 13, medium/halves 55 43, medium/landmarks 244 1e300, medium/log_uniform 438 1e300, medium/moderate_magnitudes 664 1e300, medium/one_sign 1114 170, medium/one_special 541 3000, medium/ordinary 273 8.5, medium/ramp 26 1e300, medium/random_bits 399 2.2e294, medium/small_integers 142 1.8, medium/sparse 1115 1.4, medium/specials 51 2.2e13, medium/ties 553 68, medium/whole_domain 41 130, scalar/specials 1 1e300, small/log_uniform 146 3.2e260, small/one_special 20 16, small/ordinary 262 3.1e13, small/small_integers 127 1.8, small/specials 107 1.8e13, small/ties 378 3, tile/ordinary 6 7]}
  wofz complex64 jit: {inputs: ctqrbefb, cases: 44, machine: mawc, ulps: [2.4, 67], wrong NaN: [large/one_special 23157, long/one_special 7, medium/breakpoints 1313, medium/dense_sweep 38, medium/halves 601, medium/landmarks 476, medium/log_uniform 33, medium/moderate_magnitudes 301, medium/ramp 175, medium/random_bits 264, medium/small_integers 484, medium/specials 278, medium/whole_domain 326, small/log_uniform 40, small/small_integers 7, small/specials 46, tile/small_integers 14528], inaccurate: [long/one_sign 25 81, long/ordinary 1429 1.3e36, long/small_integers 552 6.1e31, many_axes/ordinary 46 69, medium/log_uniform 24 1.7e35, medium/one_magnitude 1295 3.4e6, medium/one_special 3 12, medium/ordinary 15 27, medium/ramp 416 6.6e35, medium/random_bits 138 9.3e34, medium/sparse 3 1.2e7, medium/specials 14 3.4e4, small/log_uniform 14 1.2e24, small/ordinary 5 6.6e35, small/specials 1 380, tile/small_integers 2 23]}
  wrapcauchy_logpdf float32 grad: {inputs: zojmvorg, cases: 44, ulps: [1.8, 1.1e4]}
  wrapcauchy_logpdf float32 jit: {inputs: xixlyobd, cases: 44, ulps: [3.5, 5100]}
  wrapcauchy_pdf float32 grad: {inputs: crdikngy, cases: 44, ulps: [6.2, 1.5e4]}
  wrapcauchy_pdf float32 jit: {inputs: wkeaidkm, cases: 44, ulps: [9.1, 8400]}
  xlog1py bfloat16 jit: {inputs: bnnjugpb, cases: 44, ulps: [0.8, 4.4]}
  xlog1py float16 jit: {inputs: rdacbuuz, cases: 44, ulps: [0.98, 1.4]}
  xlog1py float32 const: {inputs: rlqnlotp, cases: 45, machine: mawc, witnesses: [fwuki], ulps: [0.94, 16], wrong NaN: [witness-fwuki 1]}
  xlog1py float32 donate: {inputs: hbjtrxub, cases: 44, ulps: [1.7, 16]}
  xlog1py float32 eager: {inputs: hibbkdxe, cases: 44, ulps: [0.96, 16]}
  xlog1py float32 grad: {inputs: rfmyofsn, cases: 45, machine: mawc, witnesses: [pcqjw], ulps: [1.2, 2.5], wrong NaN: [edge/small_integers 2, witness-pcqjw 1]}
  xlog1py float32 grad+vmap: {inputs: flhwfmkv, cases: 44, machine: mawc, ulps: [1.1, 2.4], wrong NaN: [long/small_integers 63]}
  xlog1py float32 jit: {inputs: nloorwlt, cases: 44, ulps: [1.2, 16]}
  xlog1py float32 layout: {inputs: xlcblvld, cases: 44, ulps: [0.98, 16]}
  xlog1py float32 vmap: {inputs: gzwlxcio, cases: 44, ulps: [2, 16]}
  xlog1py float64 jit: {inputs: lakfhfzv, cases: 44, machine: mawc, ulps: [0, 12], inaccurate: [large/one_special 898 14, long/one_special 4 6.2, long/ordinary 11 7.3, medium/dense_sweep 20 12, medium/moderate_magnitudes 1 1.8, medium/one_magnitude 2 12, medium/ordinary 14 11, medium/random_bits 1 3.8, small/one_special 2 5, small/small_integers 2 5.3, tile/ordinary 774 11]}
  xlogy bfloat16 jit: {inputs: opsjzsvg, cases: 44, ulps: [0.93, 2.5]}
  xlogy float16 jit: {inputs: nzqzynqh, cases: 44, ulps: [1, 1.4]}
  xlogy float32 const: {inputs: pfuiceis, cases: 46, machine: mawc, witnesses: [smzio, uzcqh], ulps: [0.7, 16], wrong NaN: [witness-uzcqh 1], inaccurate: [small/log_uniform 17 6.6e4, witness-smzio 1 5500]}
  xlogy float32 donate: {inputs: exccgrax, cases: 44, ulps: [0.97, 16]}
  xlogy float32 eager: {inputs: uewgbzxo, cases: 44, ulps: [1.2, 16]}
  xlogy float32 grad: {inputs: qubvfajf, cases: 45, machine: mawc, witnesses: [fxkip], ulps: [0.87, 2.1], wrong NaN: [medium/halves 2, medium/one_special 1, medium/small_integers 37, witness-fxkip 1]}
  xlogy float32 grad+vmap: {inputs: gbrdcmpl, cases: 44, machine: mawc, ulps: [1.2, 3.9], wrong NaN: [large/small_integers 2961, medium/halves 3, medium/small_integers 944, medium/sparse 2884, medium/specials 377, scalar/specials 1]}
  xlogy float32 jit: {inputs: xymcqzfg, cases: 44, ulps: [0.89, 14]}
  xlogy float32 layout: {inputs: flilqmvn, cases: 44, ulps: [1, 16]}
  xlogy float32 vmap: {inputs: dfocnney, cases: 44, ulps: [1.1, 16]}
  xlogy float64 jit: {inputs: esjpexvq, cases: 44, ulps: [0, 1]}
  zeros float32 grad: {inputs: kbjsrlfn, cases: 0, skipped: [all]}
  zeros float32 jit: {inputs: erigflgf, cases: 35, ulps: [0, 0]}
  zeta bfloat16 jit: {inputs: qdvsiety, cases: 44, elements: 3488, machine: mawc, ulps: [0, 2], wrong NaN: [edge/one_special 30, edge/small_integers 2, large/one_special 1, medium/breakpoints 32, medium/halves 25, medium/landmarks 47, medium/log_uniform 122, medium/one_magnitude 17, medium/ramp 8, medium/random_bits 25, medium/specials 43, small/log_uniform 2, small/one_special 22, small/specials 13], inaccurate: [long/one_sign 15 4, long/one_special 15 4, medium/breakpoints 6 4, small/ties 1 4], excused: [medium/moderate_magnitudes 1, tile/small_integers 1]}
  zeta float16 jit: {inputs: byumhslq, cases: 44, elements: 4348, machine: mawc, ulps: [0, 0], wrong NaN: [large/one_special 1, long/small_integers 3, many_axes/ramp 3, medium/breakpoints 10, medium/landmarks 6, medium/log_uniform 32, medium/moderate_magnitudes 61, medium/one_special 1, medium/ramp 64, medium/random_bits 41, medium/specials 25, small/log_uniform 9, small/one_special 5, small/small_integers 1, small/specials 6]}
  zeta float32 const: {inputs: hbtsvwgd, cases: 44, machine: mawc, ulps: [1.8, 3.5], wrong NaN: [edge/one_special 1, large/small_integers 13, medium/before_overflow 210, medium/breakpoints 26, medium/landmarks 37, medium/log_uniform 123, medium/moderate_magnitudes 81, medium/near_one 1, medium/random_bits 126, medium/small_integers 2, medium/specials 40, scalar/one_special 1, scalar/specials 1, small/log_uniform 24, small/specials 19], inaccurate: [medium/breakpoints 8 820, medium/landmarks 3 920, medium/ramp 2 55, medium/random_bits 1 720, medium/sparse 1 600, medium/whole_domain 3 130, small/one_special 1 940]}
  zeta float32 donate: {inputs: tyxfyryn, cases: 44, machine: mawc, ulps: [1.7, 2000], wrong NaN: [large/small_integers 6, medium/breakpoints 25, medium/halves 10, medium/landmarks 52, medium/log_uniform 124, medium/moderate_magnitudes 108, medium/ordinary 1, medium/random_bits 177, medium/small_integers 26, medium/specials 52, scalar/ordinary 1, small/log_uniform 17, small/specials 14], inaccurate: [large/one_special 1 740, medium/breakpoints 35 1000, medium/landmarks 2 920, small/log_uniform 1 710]}
  zeta float32 eager: {inputs: xrryqyke, cases: 44, machine: mawc, ulps: [1.5, 3.2], wrong NaN: [edge/one_special 1, long/one_special 1, medium/breakpoints 18, medium/log_uniform 37, medium/moderate_magnitudes 256, medium/one_special 109, medium/random_bits 135, medium/sparse 252, medium/specials 79, scalar/one_special 1, small/log_uniform 3, small/one_special 1, small/specials 6, small/ties 12], inaccurate: [long/one_sign 1 940, medium/breakpoints 15 630, medium/one_sign 26 58, medium/whole_domain 1 3.9]}
  zeta float32 grad: {inputs: qmzhohvc, cases: 45, machine: mawc, witnesses: [ulcbt], ulps: [2.1, 4.5], skipped: [long, medium, small, tile], wrong NaN: [witness-ulcbt 1]}
  zeta float32 grad+vmap: {inputs: aljkltef, cases: 44, machine: mawc, ulps: [2.8, 10], skipped: [edge, empty, long, medium, scalar, tile], wrong NaN: [small/log_uniform 34, small/specials 2]}
  zeta float32 jit: {inputs: odavtuzt, cases: 46, machine: mawc, witnesses: [gfbyx, mejzu], ulps: [1.2, 2.9], wrong NaN: [edge/one_special 15, medium/breakpoints 12, medium/halves 3, medium/landmarks 33, medium/log_uniform 51, medium/moderate_magnitudes 56, medium/one_magnitude 96, medium/ordinary 43, medium/random_bits 44, medium/specials 10, medium/ties 4, scalar/one_special 1, small/log_uniform 29, small/one_special 10, tile/small_integers 16, witness-gfbyx 1], inaccurate: [medium/breakpoints 4 800, medium/landmarks 1 860, medium/ordinary 13 840, medium/ties 9 950, medium/whole_domain 2 900, witness-mejzu 1 1000]}
  zeta float32 layout: {inputs: onbwwvac, cases: 44, machine: mawc, ulps: [2.1, 2.6], wrong NaN: [edge/one_special 50, many_axes/ramp 3, medium/before_overflow 1, medium/breakpoints 8, medium/landmarks 6, medium/large_mean 84, medium/log_uniform 55, medium/moderate_magnitudes 30, medium/one_magnitude 3, medium/one_special 1, medium/ramp 33, medium/random_bits 55, medium/small_integers 1, medium/sparse 1, medium/specials 31, medium/ties 39, medium/whole_domain 62, scalar/one_special 2, scalar/specials 5, small/log_uniform 1, small/one_special 1], inaccurate: [large/one_special 1 540, medium/breakpoints 2 720, medium/one_magnitude 1 1.3, medium/random_bits 1 740, scalar/one_special 1 730]}
  zeta float32 vmap: {inputs: yriinerg, cases: 44, machine: mawc, ulps: [2.2, 130], wrong NaN: [edge/one_special 17, edge/ordinary 2, edge/small_integers 1, large/one_special 113, large/small_integers 33, long/one_sign 1, long/one_special 2, long/ordinary 2, medium/breakpoints 23, medium/landmarks 45, medium/large_mean 4, medium/log_uniform 146, medium/moderate_magnitudes 73, medium/one_magnitude 204, medium/one_special 2, medium/random_bits 93, medium/small_integers 1, medium/sparse 1, medium/specials 11, medium/ties 40, small/log_uniform 245, small/ordinary 51, small/specials 96, tile/ordinary 2312], inaccurate: [long/ordinary 4 720, medium/breakpoints 4 740, medium/landmarks 3 1000, scalar/one_special 1 800, small/log_uniform 4 910]}
  zeta float64 jit: {inputs: szvggoda, cases: 44, machine: mawc, ulps: [1, 3], wrong NaN: [large/small_integers 57, long/one_special 1, medium/before_overflow 136, medium/dense_sweep 112, medium/halves 3, medium/landmarks 51, medium/large_mean 1, medium/log_uniform 128, medium/moderate_magnitudes 98, medium/one_special 91, medium/random_bits 136, medium/sparse 132, medium/specials 119, small/log_uniform 12, small/one_special 1, small/specials 5], inaccurate: [large/one_special 1 6e10]}
